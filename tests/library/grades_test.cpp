#include <algorithm>
#include <tuple>

#include "choose/taste.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

WordList builtin(std::string_view name, const Strings& more = {}) {
  WordList list(more);
  list.add_builtin(name);
  return list;
}

Dictionary graded(const Strings& words, DictionaryOptions options = {}) {
  options.common = builtin("builtin:english");
  return Dictionary(WordList(words), std::move(options));
}

// A third of the three-letter English words, with every offensive one, so that ties are frequent.
struct Sample {
  explicit Sample(unsigned seed) : random(seed), moves{.anagram = seed % 2 == 0} {
    for (const WordInfo& info : word_info(Dictionary::english(), {.length = 3})) {
      if (!info.offensive && random() % 3 > 0) continue;
      words.push_back(info.word);
      grades[info.word] = info;
    }
  }

  std::string any() { return words[random() % words.size()]; }

  [[nodiscard]] Strings those_of(Strings ladder, bool WordInfo::* flag, bool wanted) const {
    std::erase_if(ladder, [&](const std::string& word) { return grades.at(word).*flag != wanted; });
    return ladder;
  }
  [[nodiscard]] Strings offensive(const Ladder& ladder) const {
    return those_of(ladder, &WordInfo::offensive, true);
  }
  [[nodiscard]] Strings uncommon(const Ladder& ladder) const {
    return those_of(ladder, &WordInfo::common, false);
  }

  // What a ladder between these two may pass through.
  [[nodiscard]] BruteForce oracle(Only only, const std::string& from, const std::string& to) const {
    Strings kept = only == Only::any ? words : those_of(words, &WordInfo::offensive, false);
    if (only == Only::common) kept = those_of(words, &WordInfo::common, true);
    kept.insert(kept.end(), {from, to});
    return {kept, moves};
  }

  std::mt19937 random;
  Moves moves;
  Strings words;
  std::map<std::string, WordInfo> grades;
};

TEST(Grades, OffensiveWordsLoseEveryTieUnderEveryOnly) {
  int decided = 0;
  for (unsigned seed = 0; seed < 6; ++seed) {
    Sample sample(seed);
    const Only only = std::array{Only::any, Only::clean, Only::common}[seed / 2];
    Searcher searcher(graded(sample.words, {.moves = sample.moves, .only = only}));
    const auto uncommon = [&](const Ladder& ladder) { return sample.uncommon(ladder).size(); };
    const auto rank = [&](const Ladder& ladder) {
      return std::pair(sample.offensive(ladder).size(), uncommon(ladder));
    };
    const BruteForce everything(sample.words, sample.moves);
    for (int query = 0; query < (only == Only::any ? 400 : 30); ++query) {
      const std::string from = sample.any();
      const std::string to = sample.any();
      SCOPED_TRACE(testing::Message() << from << " " << to);
      const auto all = only == Only::any ? everything.shortest(from, to)
                                         : sample.oracle(only, from, to).shortest(from, to);
      const Ladder best = all.empty() ? Ladder() : *std::ranges::min_element(all, {}, rank);
      const Solution found = searcher.solve(from, to);
      ASSERT_EQ(std::tie(found.ladder, found.uncommon, found.offensive),
                std::make_tuple(best, sample.uncommon(best), sample.offensive(best)));
      ASSERT_EQ(batch_lengths(searcher.dictionary(), std::array{WordPair{from, to}})[0],
                best.size());
      if (best.size() < 2) continue;
      decided += best != *std::ranges::min_element(all, {}, uncommon) ? 1 : 0;

      Strings rungs(best.size(), "???");
      std::tie(rungs.front(), rungs.back()) = std::pair(from, to);
      ASSERT_EQ(fill(searcher.dictionary(), rungs).ladder, best);
      ASSERT_TRUE(check(searcher, best).valid());
    }
  }
  EXPECT_GT(decided, 5);
}

TEST(Grades, AnOffensiveWordLosesATieOfCosts) {
  for (const Cost cost : {Cost::uncommon, Cost::alphabet}) {
    Searcher other(graded({"tin", "tit", "ton", "tot"}, {.never = WordList(Strings{"ton"})}));
    EXPECT_EQ(other.cheapest("tin", "tot", {cost}).ladder, (Ladder{"tin", "ton", "tot"}));
  }
}

TEST(Only, LeavesWordsOutButKeepsTheirGrades) {
  const Dictionary common = Dictionary::english({.only = Only::common});
  EXPECT_FALSE(common.contains("wold"));
  EXPECT_EQ(common.rarity("wold"), Dictionary::english().rarity("wold"));
  EXPECT_TRUE(common.is_offensive("crap"));
  EXPECT_TRUE(std::ranges::all_of(word_info(common, {.length = 4}), &WordInfo::common));
  EXPECT_EQ(stats(common, {.length = 4}).words, common.words(4).size());
  Searcher searcher(common);
  EXPECT_EQ(check(searcher, {"cold", "wold", "word"}).problems.at(0).message,
            R"("wold" is left out as uncommon)");
  EXPECT_EQ(searcher.solve("cold", "wxld").reason, Reason::end_not_listed);
}

TEST(WordInfo, CountsNeighborsOfAnyLength) {
  for_each_scenario(30, Scenario::Size::normal, [](Scenario& scenario) {
    Strings described;
    for (const WordInfo& info : word_info(scenario.dictionary(), {.length = 3})) {
      described.push_back(info.word);
      EXPECT_EQ(std::tuple(info.common, info.rarity, info.neighbors),
                std::tuple(scenario.is_common(info.word), scenario.rarity(info.word),
                           scenario.oracle().neighbors(info.word).size()));
    }
    EXPECT_EQ(described, scenario.dictionary().words(3));
  });
}

TEST(Builtin, KeepsItsGradesBesideOtherWords) {
  const Dictionary more(builtin("builtin:english", {"colx", "Wold", "wop"}));
  EXPECT_EQ(more.size(), Dictionary::english().size() + 2);
  EXPECT_TRUE(more.is_common("colx") && more.is_common("cold") && !more.is_common("wold"));
  EXPECT_TRUE(more.is_offensive("wop"));
  EXPECT_EQ(more.rarity("cold"), 10U);
  WordList counted = builtin("builtin:english");
  counted.add("wold", 64);
  EXPECT_EQ(Dictionary(counted).rarity("cold"), 10U);
  EXPECT_EQ(Searcher(Dictionary(counted)).cheapest("cold", "word", {Cost::frequency}).ladder.at(1),
            "wold");
  EXPECT_EQ(builtin("builtin:english-1", {"colx"}).size(), 111'518U);
}

TEST(Builtin, LendsItsGrades) {
  const Strings words = {"cold", "colx", "crap", "wold", "wop"};
  const auto grades = [&](const Dictionary& dictionary) {
    std::string signs;
    for (const std::string& word : words) {
      const char lesser = dictionary.is_offensive(word) ? 'O' : 'U';
      signs += dictionary.is_common(word) ? 'C' : lesser;
    }
    return signs;
  };
  EXPECT_EQ(grades(Dictionary(WordList(words))), "CCCCC");
  EXPECT_EQ(grades(graded(words)), "CUOUO");
  EXPECT_EQ(grades(graded(words, {.never = WordList(words)})), "UUOUO");
  EXPECT_EQ(grades(Dictionary(WordList(words), {.common = builtin("builtin:english", {"wold"})})),
            "CUOCO");
  EXPECT_EQ(grades(Dictionary(WordList(words), {.never = builtin("builtin:english")})), "UCUUC");
  EXPECT_EQ(grades(Dictionary::english({.common = WordList(Strings{"wold", "crap"})})), "UUOCU");
}

TEST(Builtin, PacksAreAuditedOnTheirOwnEdition) {
  const std::string ends = R"("from": "wive", "to": "wave")";  // Common only in the first edition.
  const auto problems = [&](const Dictionary& dictionary, const std::string& keys) {
    return audit(dictionary, "{" + keys + ends + "}").problems.size();
  };
  const Dictionary english = Dictionary::english();
  EXPECT_EQ(problems(english, ""), 1U);
  EXPECT_EQ(problems(english, R"("format": 1, )"), 0U);
  EXPECT_EQ(problems(english, R"("format": 1, "list": "my own note", )"), 0U);
  EXPECT_EQ(problems(english, R"("list": "builtin:english-1", )"), 0U);
  EXPECT_EQ(problems(english, R"("format": 1, "list": "builtin:english-2", )"), 1U);
  EXPECT_EQ(problems(Dictionary(builtin("builtin:english-2")), R"("format": 1, )"), 1U);
  EXPECT_EQ(
      error_of([&] { problems(english, R"("list": "builtin:english-9", )"); }),
      R"(line 1: this puzzle was made on "builtin:english-9", which this release lacks; upgrade wordladder)");
  EXPECT_EQ(generate(english).puzzles.at(0).list, "builtin:english-3");
  EXPECT_EQ(generate(Dictionary(builtin("builtin:english-1"))).puzzles.at(0).list,
            "builtin:english-1");
  EXPECT_EQ(generate(graded(english.words(4))).puzzles.at(0).list, "own words");
}

TEST(Taste, StillMindsObscureEndsOnceARareWordIsPromoted) {
  using namespace detail;
  const Dictionary first(builtin("builtin:english-1"));
  const Dictionary promoted = first.with({.common = builtin("builtin:english-1", {"teal"})});
  const Graph& graph = state_of(promoted).graph(4);
  const Taste taste(state_of(promoted), graph, std::vector(graph.size(), Flavour::vivid));
  ASSERT_EQ(std::pair(first.rarity("teal"), first.rarity("wist")),
            std::pair(std::optional(50U), std::optional(35U)));
  EXPECT_GT(taste.dullness(graph.words().find(Word("wist", nullptr))), 0U);
  EXPECT_EQ(taste.dullness(graph.words().find(Word("cold", nullptr))), 0U);
}

}  // namespace
}  // namespace wordladder::test
