#include <algorithm>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

bool are_anagrams(const std::string& a, const std::string& b) {
  return std::ranges::is_permutation(decode(a), decode(b));
}

bool goes_on_well(const Scenario& scenario, const Ladder& chain, const std::string& next) {
  if (std::ranges::count(chain, next) > 0 || !scenario.oracle().is_step(chain.back(), next))
    return false;
  if (chain.size() < 2) return true;
  const std::string& before = chain[chain.size() - 2];
  return !scenario.oracle().is_step(before, next) ||
         (scenario.moves().anagram && are_anagrams(before, next));
}

void expect_a_chain(const Scenario& scenario, const Puzzle& puzzle) {
  ASSERT_EQ(puzzle.solution.size(), puzzle.steps + 1);
  Ladder so_far{puzzle.from};
  for (const std::string& word : std::span(puzzle.solution).subspan(1)) {
    EXPECT_TRUE(goes_on_well(scenario, so_far, word)) << word;
    EXPECT_TRUE(word == puzzle.to || scenario.is_common(word)) << word;
    so_far.push_back(word);
  }
  EXPECT_EQ(so_far.back(), puzzle.to);
  EXPECT_EQ(puzzle.par + 1, scenario.oracle().shortest(puzzle.from, puzzle.to)[0].size());
}

// NOLINTNEXTLINE(misc-no-recursion)
bool can_finish(const Scenario& scenario, Ladder& chain, const std::string& to, std::size_t steps) {
  if (chain.size() > steps || chain.back() == to) return chain.size() > steps && chain.back() == to;
  for (const std::string& next : scenario.oracle().neighbors(chain.back())) {
    if (!goes_on_well(scenario, chain, next) || (next != to && !scenario.is_common(next))) continue;
    chain.push_back(next);
    const bool finishes = can_finish(scenario, chain, to, steps);
    chain.pop_back();
    if (finishes) return true;
  }
  return false;
}

TEST(Chains, TakeTheFewestStepsThatTryingEveryPathFinds) {
  int longer = 0;
  int refused = 0;
  for_each_scenario(150, Scenario::Size::tiny, [&](Scenario& scenario) {
    const Strings words(scenario.oracle().words().begin(), scenario.oracle().words().end());
    for (int query = 0; query < 4; ++query) {
      GenerateOptions options = GenerateOptions::for_own_pairs();
      options.from = words[scenario.below(words.size())];
      options.to = words[scenario.below(words.size())];
      options.chain = 1 + scenario.below(4);
      options.max_chain = options.chain + scenario.below(2);
      std::size_t fewest = options.chain;
      Ladder chain{options.from};
      while (fewest <= options.max_chain && !can_finish(scenario, chain, options.to, fewest))
        ++fewest;
      const Pack pack = generate(scenario.dictionary(), options);
      ASSERT_EQ(pack.puzzles.size(), fewest <= options.max_chain ? 1U : 0U)
          << options.from << " " << options.to;
      refused += pack.puzzles.empty() ? 1 : 0;
      if (pack.puzzles.empty()) continue;
      EXPECT_EQ(pack.puzzles[0].steps, fewest);
      expect_a_chain(scenario, pack.puzzles[0]);
      longer += fewest > pack.puzzles[0].par ? 1 : 0;
    }
  });
  EXPECT_GT(longer, 30);
  EXPECT_GT(refused, 30);
}

TEST(Chains, KeepTheirRulesUnderAnyMovesAndPassAnAudit) {
  std::size_t made = 0;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    const Style style = std::array{Style::plain, Style::reveal, Style::changes}[scenario.below(3)];
    const Pack pack = generate(scenario.dictionary(), {.length = decode(scenario.any_word()).size(),
                                                       .count = 3,
                                                       .style = style,
                                                       .chain = 3,
                                                       .max_chain = 5});
    std::set<std::string> ends;
    for (const Puzzle& puzzle : pack.puzzles) {
      expect_a_chain(scenario, puzzle);
      EXPECT_TRUE(puzzle.steps >= 3 && puzzle.steps <= 5);
      EXPECT_TRUE(scenario.is_common(puzzle.from) && scenario.is_common(puzzle.to));
      EXPECT_TRUE(ends.insert(puzzle.from).second && ends.insert(puzzle.to).second);
    }
    made += pack.puzzles.size();
    if (pack.puzzles.empty()) return;
    for (const PackFormat format : {PackFormat::jsonl, PackFormat::csv}) {
      for (const PackProblem& problem :
           audit(scenario.dictionary(), pack_text(pack.puzzles, format)).problems)
        ADD_FAILURE() << problem.message;
    }
  });
  EXPECT_GT(made, 80U);
}

TEST(Practice, UsesEveryWordThatHasACommonNeighbourAndNamesTheRest) {
  int used = 0;
  int named = 0;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    PuzzleInput week{"week"};
    for (int word = 0; word < 6; ++word) week.rows.push_back({scenario.any_word()});
    const Pack pack = generate(scenario.dictionary(), {.count = every_pair, .practice = week});
    const auto holds = [](const std::string& word) {
      return
          [&word](const Puzzle& puzzle) { return std::ranges::count(puzzle.solution, word) > 0; };
    };
    for (const Strings& row : week.rows) {
      const std::string& word = row[0];
      const bool is_usable =
          scenario.oracle().words().contains(word) &&
          std::ranges::any_of(scenario.oracle().neighbors(word),
                              [&](const std::string& next) { return scenario.is_common(next); });
      const auto names_it = [&](const std::string& note) {
        return note.find('"' + word + '"') != std::string::npos;
      };
      const bool is_used = std::ranges::any_of(pack.puzzles, holds(word));
      EXPECT_TRUE(is_used || !is_usable) << word;
      EXPECT_NE(is_used, std::ranges::any_of(pack.notes, names_it)) << word;
      ++(is_used ? used : named);
    }
    for (const Puzzle& puzzle : pack.puzzles) {
      EXPECT_LE(puzzle.solution.size(), 5U);
      EXPECT_TRUE(std::ranges::any_of(week.rows,
                                      [&](const Strings& row) { return holds(row[0])(puzzle); }));
    }
  });
  EXPECT_GT(used, 100);
  EXPECT_GT(named, 30);
}

}  // namespace
}  // namespace wordladder::test
