#include <algorithm>
#include <fstream>
#include <sstream>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

// The shortest ladders whose words between the ends pass `test`.
template <class Test>
std::vector<Ladder> ladders_through(const BruteForce& all, Moves moves, const std::string& from,
                                    const std::string& to, const Test& test) {
  Strings kept;
  for (const std::string& word : all.words()) {
    if (word == from || word == to || test(word)) kept.push_back(word);
  }
  return BruteForce(kept, moves).shortest(from, to);
}

struct HintTally {
  int detours = 0;
  int withheld = 0;
};

void expect_the_kindest_hint(Searcher& searcher, const BruteForce& all, const std::string& from,
                             const std::string& to, HintTally& tally) {
  SCOPED_TRACE(from + " " + to);
  const Dictionary& words = searcher.dictionary();
  const Moves moves = words.options().moves;
  const auto is_clean = [&](const std::string& word) { return words.may_volunteer(word); };
  const auto is_common = [&](const std::string& word) {
    return is_clean(word) && words.is_common(word);
  };
  const std::vector<Ladder> exact = all.shortest(from, to);
  const Hint found = hint(searcher, from, to);
  ASSERT_EQ(found.solution.ladder.empty(), exact.empty());
  if (exact.empty() || exact[0].size() < 2) return;

  std::vector<Ladder> ways = ladders_through(all, moves, from, to, is_clean);
  const std::vector<Ladder> common = ladders_through(all, moves, from, to, is_common);
  if (ways.empty()) ways = exact;
  if (!common.empty() && common[0].size() <= ways[0].size() + 2 &&
      common[0].size() > exact[0].size())
    ways = common;
  ASSERT_EQ(found.solution.length(), ways[0].size());
  tally.detours += ways[0].size() > exact[0].size() ? 1 : 0;

  std::set<std::string> nearer;
  for (const Ladder& ladder : ways) {
    if (ladder[1] == to || is_clean(ladder[1])) nearer.insert(ladder[1]);
  }
  // Where grades settle a tie, the words that lose it may be missing, but never all.
  const std::set next(found.next.begin(), found.next.end());
  ASSERT_TRUE(words.can_tell(Only::clean) ? std::ranges::includes(nearer, next) : nearer == next);
  ASSERT_EQ(next.empty(), nearer.empty());
  if (next.empty()) {
    ++tally.withheld;
    EXPECT_TRUE(found.clues.at(2).ends_with("hints do not give."));
    return;
  }
  EXPECT_EQ(found.clues.at(2), "Play \"" + found.next[0] + "\".");
  if (!common.empty() && common[0].size() == ways[0].size()) {
    EXPECT_EQ(std::ranges::count(common, found.solution.ladder), 1);
    EXPECT_EQ(found.next[0], found.solution.ladder[1]);
  }
}

TEST(Hint, LeadsThroughCommonWordsUnderEveryMixOfMoves) {
  HintTally tally;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    for (int query = 0; query < 6; ++query) {
      const std::string from = scenario.any_word();
      expect_the_kindest_hint(searcher, scenario.oracle(), from, scenario.any_word(), tally);
    }
  });
  EXPECT_GT(tally.detours, 5);
}

TEST(Hint, GoesRoundOffensiveWordsAndNeverGivesOne) {
  HintTally tally;
  for (unsigned seed = 0; seed < 8; ++seed) {
    std::mt19937 random(seed);
    Strings words;
    for (const WordInfo& info : word_info(Dictionary::english(), {.length = 3})) {
      if (info.offensive || random() % 6 == 0) words.push_back(info.word);
    }
    WordList english;
    english.add_builtin("builtin:english");
    Searcher searcher(Dictionary(WordList(words), {.common = english}));
    const BruteForce all(words, {});
    for (int query = 0; query < 40; ++query) {
      const std::string& from = words[random() % words.size()];
      expect_the_kindest_hint(searcher, all, from, words[random() % words.size()], tally);
    }
  }
  EXPECT_GT(tally.detours, 10);
  EXPECT_GT(tally.withheld, 0);
}

std::set<std::string> within_three_moves(const Dictionary& words, const std::string& start) {
  std::set<std::string> reached{start};
  for (int move = 0; move < 3; ++move) {
    for (const std::string& word : std::set(reached)) {
      for (const std::string& next : words.neighbors(word)) {
        if (words.is_common(next)) reached.insert(next);
      }
    }
  }
  return reached;
}

// Stored games are on the second edition, which still has the words that the third leaves out.
TEST(Hint, IsCleanAfterThreeMovesInAHundredDailyPuzzles) {
  for (const char* edition : {"builtin:english-2", "builtin:english-3"}) {
    WordList list;
    list.add_builtin(edition);
    const Dictionary english(list);
    Searcher searcher(english);
    std::ifstream days(DAILY_PUZZLES);
    days.ignore(100, '\n');  // Its header.
    int day = 0;
    int tempted = 0;
    for (std::string line, from, to; day < 100 && std::getline(days, line); ++day) {
      std::istringstream(line) >> from >> to;
      // Walking back is always a clean way.
      for (const std::string& here : within_three_moves(english, from)) {
        const Hint found = hint(searcher, here, to);
        ASSERT_EQ(found.next.empty(), here == to) << here << " " << to;
        Strings given = found.next;
        given.insert(given.end(), found.solution.ladder.begin() + 1, found.solution.ladder.end());
        for (const std::string& word : given)
          ASSERT_FALSE(english.is_offensive(word)) << here << " " << to;
        tempted += searcher.solve(here, to).offensive.empty() ? 0 : 1;
      }
    }
    EXPECT_EQ(day, 100);
    EXPECT_GT(tempted, 0);
  }
}

}  // namespace
}  // namespace wordladder::test
