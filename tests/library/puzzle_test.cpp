#include <algorithm>
#include <fstream>
#include <sstream>

#include "choose/generate.hpp"
#include "choose/matching.hpp"
#include "choose/start_screen.hpp"
#include "read/dates.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

using Pairs = std::set<std::pair<std::string, std::string>>;

template <class IsCommon>
bool is_fair(const std::vector<Ladder>& shortest, const GenerateOptions& options,
             const IsCommon& is_common) {
  return !shortest.empty() && shortest[0].size() > options.min_par &&
         shortest[0].size() <= options.max_par + 1 && (!options.unique || shortest.size() == 1) &&
         std::ranges::any_of(shortest, [&](const Ladder& ladder) {
           return std::ranges::all_of(ladder, is_common);
         });
}

template <class IsCommon>
void expect_fair(const Pack& pack, const GenerateOptions& options, const BruteForce& oracle,
                 const IsCommon& is_common) {
  std::set<std::string> ends;
  for (const Puzzle& puzzle : pack.puzzles) {
    const std::vector<Ladder> shortest = oracle.shortest(puzzle.from, puzzle.to);
    ASSERT_TRUE(is_fair(shortest, options, is_common)) << puzzle.from << " " << puzzle.to;
    EXPECT_EQ(std::ranges::count(shortest, puzzle.solution), 1);
    EXPECT_TRUE(std::ranges::all_of(puzzle.solution, is_common));
    EXPECT_EQ(puzzle.par + 1, shortest[0].size());
    EXPECT_EQ(puzzle.count, std::to_string(shortest.size()));
    EXPECT_EQ(decode(puzzle.from).size(), options.length);
    EXPECT_TRUE(ends.insert(puzzle.from).second);
    EXPECT_TRUE(options.to.empty() ? ends.insert(puzzle.to).second : puzzle.to == options.to);
  }
  EXPECT_EQ(pack.shortfall.empty(), pack.puzzles.size() == options.count);
}

std::size_t largest_matching(Pairs pairs) {  // NOLINT(misc-no-recursion)
  if (pairs.empty()) return 0;
  const auto taken = pairs.extract(pairs.begin()).value();
  const std::size_t without = largest_matching(pairs);
  std::erase_if(pairs, [&](const auto& other) {
    return other.first == taken.first || other.first == taken.second ||
           other.second == taken.first || other.second == taken.second;
  });
  return std::max(without, 1 + largest_matching(pairs));
}

TEST(Generate, MakesOnlyFairPuzzlesUnderEveryMixOfMoves) {
  std::size_t made = 0;
  for_each_scenario(105, Scenario::Size::normal, [&](Scenario& scenario) {
    const std::string word = scenario.any_word();
    const GenerateOptions options{
        .length = decode(word).size(),
        .min_par = 1 + scenario.below(2),
        .max_par = 4,
        .count = 1 + scenario.below(20),
        .seed = scenario.below(100),
        .unique = scenario.below(2) == 0,
        .to = scenario.is_common(word) && scenario.below(3) == 0 ? word : ""};
    const Pack pack = generate(scenario.dictionary(), options);
    expect_fair(pack, options, scenario.oracle(),
                [&](const std::string& w) { return scenario.is_common(w); });
    if (pack.puzzles.empty()) return;
    EXPECT_TRUE(audit(scenario.dictionary(), pack_text(pack.puzzles)).problems.empty());
    made += pack.puzzles.size();
  });
  EXPECT_GT(made, 300U);
}

TEST(Generate, FallsShortOnlyWhenNoLargerPackExists) {
  for_each_scenario(210, Scenario::Size::tiny, [](Scenario& scenario) {
    const GenerateOptions options{.length = decode(scenario.any_word()).size(),
                                  .min_par = 1 + scenario.below(2),
                                  .max_par = 2,
                                  .count = 99,
                                  .unique = scenario.below(2) == 0};
    const auto is_common = [&](const std::string& word) { return scenario.is_common(word); };
    Pairs fair;
    for (const std::string& a : scenario.oracle().words()) {
      for (const std::string& b : scenario.oracle().words()) {
        if (a >= b || decode(a).size() != options.length || decode(b).size() != options.length)
          continue;
        if (is_fair(scenario.oracle().shortest(a, b), options, is_common)) fair.emplace(a, b);
      }
    }
    const Pack pack = generate(scenario.dictionary(), options);
    expect_fair(pack, options, scenario.oracle(), is_common);
    EXPECT_EQ(pack.puzzles.size(), largest_matching(fair));
  });
}

TEST(Generate, SaysWhetherItGaveUp) {
  // In a full grid only neighbours have a single ladder between them, which takes long to learn.
  Strings grid;
  for (int number = 100; number < 1000; ++number) grid.push_back(std::to_string(number));
  grid.insert(grid.end(), {"aaa", "aab", "abb"});
  const Dictionary dictionary{WordList(grid)};
  const GenerateOptions options{
      .length = 3, .min_par = 2, .max_par = 2, .count = 2, .unique = true};

  const Pack hasty = detail::generate_within(dictionary, options, 1000);
  EXPECT_NE(hasty.shortfall.find("of 2 fair puzzles before the search reached its bound; "),
            std::string::npos)
      << hasty.shortfall;
  const Pack thorough = generate(dictionary, options);
  EXPECT_TRUE(thorough.shortfall.starts_with("found only 1 of 2 fair puzzles; "))
      << thorough.shortfall;
  EXPECT_EQ(thorough.puzzles.at(0).solution.at(1), "aab");
}

TEST(Generate, LetsNoHopelessParStarveAnEasyOne) {
  Strings grid;
  for (int number = 100; number < 1000; ++number) grid.push_back(std::to_string(number));
  const GenerateOptions options{
      .length = 3, .min_par = 1, .max_par = 3, .count = 50, .unique = true};
  EXPECT_EQ(detail::generate_within(Dictionary(WordList(grid)), options, 1000).puzzles.size(), 50U);
}

TEST(FairPairs, NeverBoundsAStartBelowItsFurthestPartner) {
  using namespace detail;
  std::size_t bounded = 0;
  for_each_scenario(105, Scenario::Size::normal, [&](Scenario& scenario) {
    const Dictionary dictionary = scenario.dictionary();
    const DictionaryState& state = state_of(dictionary);
    const FairPairs::Rules rules{decode(scenario.any_word()).size(), 1, 99, false};
    const Graph& graph = state.graph(state.scope_of(rules.length));
    FairPairs surveyed(state, graph, rules);
    FairPairs plain(state, graph, rules);
    for (int survey = 0; survey < 3 && graph.size() > 0; ++survey)
      surveyed.survey_from(static_cast<Node>(scenario.below(graph.size())));
    for (Node start = 0; start < graph.size(); ++start) {
      const auto partners = plain.partners(start);
      if (partners.empty()) continue;
      EXPECT_GE(surveyed.reach(start), partners.back().par);
      bounded += surveyed.reach(start) < 99 ? 1U : 0U;
    }
  });
  EXPECT_GT(bounded, 500U);
}

TEST(StartScreen, AgreesWithOneSearchForEachStart) {
  using namespace detail;
  std::size_t promising = 0;
  for_each_scenario(105, Scenario::Size::normal, [&](Scenario& scenario) {
    const Dictionary dictionary = scenario.dictionary();
    const DictionaryState& state = state_of(dictionary);
    const FairPairs::Rules rules{decode(scenario.any_word()).size(), 1, 4, scenario.below(2) == 0};
    const Graph& graph = state.graph(state.scope_of(rules.length));
    FairPairs fair(state, graph, rules);
    std::vector<Node> starts;
    for (Node node = 0; node < graph.size() && starts.size() < StartScreen::width; ++node) {
      if (fair.can_be_end(node)) starts.push_back(node);
    }
    const std::size_t par = 1 + scenario.below(4);
    const auto wanted = [](std::size_t start, Node node) { return (start + node) % 3 == 0; };
    const auto verdict = StartScreen(graph.links(), fair).judge(starts, par, wanted);
    for (std::size_t index = 0; index < starts.size(); ++index) {
      bool expected = false;
      for (const FairPairs::Partner& partner : fair.partners(starts[index])) {
        EXPECT_LE(partner.par, verdict.highest_pars[index]);
        expected = expected || (partner.par == par && wanted(index, partner.node));
      }
      EXPECT_EQ((verdict.promising >> index & 1U) != 0, expected);
      promising += expected ? 1 : 0;
    }
  });
  EXPECT_GT(promising, 200U);
}

TEST(Matching, IsMaximumOnGraphsWithOddCycles) {
  for (unsigned seed = 0; seed < 400; ++seed) {
    std::mt19937 random(seed);
    std::vector<std::set<detail::Node>> sets(12);
    std::vector<detail::Node> mates(sets.size(), detail::no_node);
    Pairs pairs;
    for (int edge = 0; edge < 15; ++edge) {
      const auto a = static_cast<detail::Node>(random() % 12);
      const auto b = static_cast<detail::Node>((a + 1 + random() % 11) % 12);
      sets[a].insert(b);
      sets[b].insert(a);
      pairs.emplace(std::to_string(a), std::to_string(b));
      if (mates[a] == mates[b]) std::tie(mates[a], mates[b]) = std::pair(b, a);
    }
    detail::Lists partners;
    partners.starts.push_back(0);
    for (const auto& set : sets) {
      partners.items.insert(partners.items.end(), set.begin(), set.end());
      partners.starts.push_back(static_cast<std::uint32_t>(partners.items.size()));
    }
    detail::grow_matching(partners, mates, 99);
    std::size_t matched = 0;
    for (detail::Node node = 0; node < mates.size(); ++node) {
      if (mates[node] == detail::no_node) continue;
      ASSERT_TRUE(sets[node].contains(mates[node]) && mates[mates[node]] == node) << seed;
      ++matched;
    }
    ASSERT_EQ(matched / 2, largest_matching(pairs)) << seed;
  }
}

void expect_a_good_year(std::string_view edition, int fewest_of_a_par) {
  WordList list;
  list.add_builtin(edition);
  const Dictionary english(list);
  const GenerateOptions options{.length = 4,
                                .min_par = 5,
                                .max_par = 7,
                                .count = 366,
                                .unique = true,
                                .start_date = "2028-01-01"};
  Pack pack = generate(english, options);
  std::map<std::size_t, int> pars;
  int plurals = 0;
  for (const Puzzle& puzzle : pack.puzzles) {
    ++pars[puzzle.par];
    for (const std::string& end : {puzzle.from, puzzle.to}) {
      plurals +=
          end.ends_with('s') && !end.ends_with("ss") && english.is_common(end.substr(0, 3)) ? 1 : 0;
    }
  }
  EXPECT_EQ(pars[5] + pars[6] + pars[7], 366);
  EXPECT_GE(std::min({pars[5], pars[6], pars[7]}), fewest_of_a_par);
  EXPECT_LT(plurals, 732 / 20);  // Of common words, about one in four is a plural.
  EXPECT_EQ(pack.puzzles[59].date, "2028-02-29");
  EXPECT_EQ(pack.puzzles.back().date, "2028-12-31");

  GenerateOptions few = options;
  pack.puzzles.resize(few.count = 12);
  expect_fair(pack, few, BruteForce(english.words(4), {}),
              [&](const std::string& word) { return english.is_common(word); });
}

TEST(Generate, SetsAYearOfEnglishWithEvenParsAndFewPluralEnds) {
  // The unique pairs at par 7 run out.
  expect_a_good_year("builtin:english-1", 90);
  expect_a_good_year("builtin:english-3", 70);
}

TEST(Dates, AreRealDaysInOneForm) {
  for (const char* text : {"0001-01-01", "2028-02-29", "9999-12-31"}) {
    EXPECT_EQ(detail::format_date(detail::parse_date(text).value_or(std::chrono::sys_days())),
              text);
  }
  for (const char* text :
       {"2027-02-29", "2027-1-01", "2027/01/01", "2027-1x-01", "-027-01-01", "2027-01-1 "}) {
    EXPECT_EQ(detail::parse_date(text), std::nullopt) << text;
  }
}

TEST(Audit, OpensAFormat1PackWhole) {
  std::stringstream pack;
  pack << std::ifstream(FIXTURES "/format-1.jsonl").rdbuf();
  WordList words;
  words.read_file(FIXTURES "/format-1-words.txt");
  const AuditResult result = audit(Dictionary(words), pack.str());
  EXPECT_EQ(result.puzzles, 4U);
  EXPECT_TRUE(result.problems.empty());
}

TEST(Audit, ReportsEveryProblemByLine) {
  const Dictionary dictionary(
      WordList(Strings{"hit", "hot", "dot", "dog", "lot", "log", "cog", "zzz"}),
      {.never = WordList(Strings{"lot"})});
  const AuditResult result =
      audit(dictionary, R"({"from": "hit", "to": "cog", "par": 4, "count": "2", "extra": 1}
not json

{"from": "hit"}
{"from": "hit", "to": "dot", "par": 3, "count": 5}
{"from": "hit", "to": "dog", "solution": ["hit", "hot", "dog"]}
{"from": "hit", "to": "zzz"}
{"from": "hot", "to": "log"}
{"from": "COG", "to": "hit"}
{"from": "hot", "to": "dog", "par": 2, "solution": ["hot", "lot", "dot", "dog"]}
{"from": "dot", "to": "dog", "moves": ["anagram"]}
{"from": "dot", "to": "cog", "date": "2027-02-30"})");
  std::string found;
  for (const PackProblem& problem : result.problems)
    found += std::to_string(problem.line) + " " + std::string(name(problem.kind)) + ",";
  EXPECT_EQ(found,
            "2 malformed,4 malformed,5 wrong_par,5 wrong_count,6 bad_solution,7 unsolvable,8 "
            "uncommon_word,"
            "9 duplicate,10 bad_solution,10 uncommon_word,11 unsolvable,12 malformed,");
  EXPECT_EQ(result.puzzles, 11U);
  EXPECT_EQ(error_of([&] { (void)audit(dictionary, "\n{\"format\": 2}", {"new.jsonl"}); }),
            "new.jsonl:2: this pack is in format 2, and this release reads up to format 1; upgrade "
            "wordladder");
}

TEST(WritePack, KeepsWordsAsText) {
  const Pack pack = generate(Dictionary(WordList(Strings{"=<b", "=<\""})),
                             {.length = 3, .min_par = 1, .max_par = 1, .to = "=<\""});
  EXPECT_NE(pack_text(pack.puzzles, PackFormat::csv).find(R"("'=<b","'=<""",substitute,1,)"),
            std::string::npos);
  EXPECT_NE(pack_text(pack.puzzles, PackFormat::html).find("<bdi>=&lt;b</bdi>"), std::string::npos);
  EXPECT_NE(pack_text(pack.puzzles).find(R"("to": "=<\"")"), std::string::npos);
}

TEST(Check, NamesEachBadStepAndAcceptsAnyValidLadder) {
  Searcher searcher(Dictionary::english());
  const CheckResult long_way = check(searcher, {"XOLD", "bold", "cold", "cord"});
  EXPECT_TRUE(long_way.valid());
  EXPECT_EQ(long_way.par, 2U);
  std::string found;
  for (const StepProblem& problem : check(searcher, {"cold", "cxld", "cold", "card"}).problems) {
    found += std::to_string(problem.index) + " " + std::string(name(problem.kind)) + ",";
  }
  EXPECT_EQ(found, "1 unknown_word,2 repeated_word,3 not_a_step,");
  EXPECT_FALSE(check(searcher, {"cold", "cxld"}).valid());
  EXPECT_TRUE(check(searcher, {"cold", "cxld"}, {.allow_unlisted_end = true}).valid());
}

}  // namespace
}  // namespace wordladder::test
