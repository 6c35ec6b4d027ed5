#include <algorithm>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

TEST(Order, FindsWhatTryingEveryPermutationFinds) {
  std::size_t found = 0;
  for_each_scenario(150, Scenario::Size::normal, [&](Scenario& scenario) {
    std::set<std::string> chosen;
    std::string word = scenario.any_word();
    for (std::size_t left = 1 + scenario.below(9); left > 0 && chosen.size() < 6; --left) {
      chosen.insert(word);
      const Strings& beside = scenario.oracle().neighbors(word);
      word = beside.empty() ? scenario.any_word() : beside[scenario.below(beside.size())];
    }
    Ladder words(chosen.begin(), chosen.end());
    const auto is_gap = [&](const auto& a, const auto& b) {
      return !scenario.oracle().is_step(a, b);
    };
    std::vector<Ladder> expected;
    do {
      if (words.front() <= words.back() && std::ranges::adjacent_find(words, is_gap) == words.end())
        expected.push_back(words);
    } while (std::ranges::next_permutation(words).found);
    std::ranges::reverse(words);
    EXPECT_EQ(collect(order(scenario.dictionary(), words)), expected);
    found += expected.size();
  });
  EXPECT_GT(found, 500U);
}

// Each way to replace the patterns in one order of the words, that leaves a ladder.
// NOLINTNEXTLINE(misc-no-recursion)
void fill_naively(const BruteForce& all, const Strings& rungs, Ladder& ladder,
                  std::set<Ladder>& found) {
  if (ladder.size() == rungs.size()) {
    if (ladder.front() <= ladder.back()) found.insert(ladder);
    return;
  }
  const std::string& rung = rungs[ladder.size()];
  for (const std::string& word :
       rung.find('?') == std::string::npos ? std::set{rung} : all.words()) {
    if (!fits(rung, word) || std::ranges::count(ladder, word) > 0) continue;
    if (!ladder.empty() && !all.is_step(ladder.back(), word)) continue;
    ladder.push_back(word);
    fill_naively(all, rungs, ladder, found);
    ladder.pop_back();
  }
}

TEST(Order, FillsPatternsAsTryingEveryWordInEveryOrderDoes) {
  std::size_t found = 0;
  for_each_scenario(75, Scenario::Size::tiny, [&](Scenario& scenario) {
    std::set<std::string> walked;
    std::string word = scenario.any_word();
    for (int step = 0; step < 4; ++step) {
      walked.insert(word);
      const Strings& beside = scenario.oracle().neighbors(word);
      word = beside.empty() ? scenario.any_word() : beside[scenario.below(beside.size())];
    }
    Strings rungs;
    for (const std::string& each : walked) {
      std::u32string letters = decode(each);
      for (std::size_t hidden = scenario.below(3); hidden > 0; --hidden)
        letters[scenario.below(letters.size())] = '?';
      rungs.push_back(encode(letters));
    }
    std::ranges::sort(rungs);
    std::set<Ladder> expected;
    do {
      Ladder ladder;
      fill_naively(scenario.oracle(), rungs, ladder, expected);
    } while (std::ranges::next_permutation(rungs).found);
    EXPECT_EQ(collect(order(scenario.dictionary(), rungs)),
              std::vector(expected.begin(), expected.end()));
    found += expected.size();
  });
  EXPECT_GT(found, 200U);
}

TEST(Order, NeedsLittleBudgetForALongChainAndStopsAtIt) {
  const Dictionary none{WordList()};
  EXPECT_EQ(collect(order(none, chain(500), {.budget = 2000})).size(), 1U);
  EXPECT_NE(error_of([&] {
              collect(order(none, {"a", "b", "c", "d", "e"}, {.budget = 9}));
            }).find("budget of 9 words"),
            std::string::npos);
}

}  // namespace
}  // namespace wordladder::test
