#include <algorithm>
#include <numeric>

#include "reference.hpp"
#include "scenario.hpp"
#include "support/stamped_map.hpp"

namespace wordladder::test {
namespace {

constexpr std::array algorithms = {Algorithm::bfs, Algorithm::level, Algorithm::bidirectional};

Strings example() { return {"hot", "dot", "dog", "lot", "log", "cog"}; }

void expect_like_reference(const Strings& words, const std::string& from, const std::string& to,
                           Searcher& searcher) {
  SCOPED_TRACE(from + " " + to);
  const reference::Words set(words.begin(), words.end());
  const int expected = reference::bfs(from, to, set);
  ASSERT_EQ(reference::level(from, to, set), expected);
  ASSERT_EQ(reference::bidirectional(from, to, set), expected);
  ASSERT_EQ(ladder_length(from, to, words), expected);
  for (const Algorithm algorithm : algorithms) {
    ASSERT_EQ(searcher.length(from, to, {algorithm}), static_cast<std::size_t>(expected));
  }
}

TEST(LadderLength, AnswersTheStatedExamples) {
  EXPECT_EQ(ladder_length("hit", "cog", example()), 5);
  EXPECT_EQ(ladder_length("hit", "cog", {"hot", "dot", "dog", "lot", "log"}), 0);
  EXPECT_EQ(ladder_length("hit", "cog", {}), 0);
  EXPECT_EQ(ladder_length("hot", "hot", example()), 1);
  EXPECT_EQ(ladder_length("hit", "hit", example()), 0);
  EXPECT_EQ(ladder_length("HIT", "Cog", example()), 5);
  EXPECT_EQ(ladder_length("bar", "bör", {"BÄR", "bo\u0308r"}), 2);
  EXPECT_EQ(ladder_length("a!", "aa", {"aa", "!!"}), 2);
}

TEST(Searches, MatchTheReferenceOnRandomLists) {
  for (unsigned seed = 0; seed < 150 && !HasFailure(); ++seed) {
    std::mt19937 random(seed);
    const std::size_t length = std::array<std::size_t, 8>{1, 3, 5, 8, 12, 13, 33, 140}[seed % 8];
    const unsigned letters = 2 + seed % 5;
    // Each word is a change or two from an earlier one, so even long words form a graph.
    Strings words{std::string(length, 'a')};
    const auto variant = [&] {
      std::string word = words[random() % words.size()];
      for (auto changes = 1 + random() % 8 / 7; changes > 0; --changes) {
        word[random() % length] = static_cast<char>('z' - random() % letters * 5);
      }
      return word;
    };
    while (words.size() < (length > 30 ? 25U : 90U)) words.push_back(variant());
    Searcher searcher{Dictionary(WordList(words))};
    for (int query = 0; query < (length > 30 ? 2 : 8); ++query) {
      expect_like_reference(words, variant(),
                            query % 4 == 3 ? variant() : words[random() % words.size()], searcher);
    }
  }
}

TEST(Searches, FollowALadderOfOver255Steps) {
  const Strings words = chain(600);
  Searcher searcher{Dictionary(WordList(words))};
  expect_like_reference(words, words.front(), words.back(), searcher);
  EXPECT_EQ(searcher.solve(words.front(), words.back()).ladder, words);
}

TEST(Searches, StayRightWhenTheirStampsWrapAround) {
  const Strings words = chain(30);
  Searcher searcher{Dictionary(WordList(words))};
  for (std::size_t query = 0; query < 1000; ++query) {
    const std::size_t goal = query % 127 == 0 ? 30 : 2;
    ASSERT_EQ(searcher.length(words[0], words[goal]), goal + 1);
  }
  detail::StampedMap<int, std::uint8_t> map;
  map.reset(1);
  map.set(0, 1);
  for (int round = 0; round < 600; ++round) {
    map.reset(1);
    ASSERT_FALSE(map.contains(0));
  }
}

TEST(Solve, PicksTheCommonestShortestLadderUnderEveryAlgorithm) {
  for_each_scenario(105, Scenario::Size::normal, [](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    const auto rank = [&](const Ladder& ladder) {
      std::pair<int, unsigned> total;
      for (const std::string& word : ladder) {
        total.first += scenario.is_common(word) ? 0 : 1;
        total.second += scenario.rarity(word);
      }
      return total;
    };
    for (int query = 0; query < 20; ++query) {
      const std::string from = scenario.any_word();
      const std::string to = scenario.any_word();
      const bool free_end = query % 2 == 0;
      const std::vector<Ladder> all = scenario.oracle().shortest(from, to, free_end);
      const Ladder best = all.empty() ? Ladder() : *std::ranges::min_element(all, {}, rank);
      for (const Algorithm algorithm : algorithms) {
        const Solution found = searcher.solve(from, to, {algorithm, free_end, query % 3 == 0});
        ASSERT_EQ(found.ladder, best) << from << " " << to;
        ASSERT_EQ(found.reason.has_value(), all.empty());
        ASSERT_EQ(explain(scenario.dictionary(), found).empty(), !all.empty());
      }
    }
  });
}

TEST(Solve, GivesTheFirstReasonThatApplies) {
  Searcher searcher{Dictionary(WordList(example()))};
  EXPECT_EQ(searcher.solve("hit", "cogs").reason, Reason::different_lengths);
  EXPECT_EQ(searcher.solve("xyz", "cot").reason, Reason::end_not_listed);
  EXPECT_EQ(searcher.solve("xyz", "cog").reason, Reason::not_connected);
  EXPECT_EQ(explain(searcher.dictionary(), searcher.solve("hit", "dgo")),
            "\"dgo\" is not in the word list. Did you mean dog?");
}

TEST(Neighbors, AndDistancesMatchBruteForce) {
  for_each_scenario(75, Scenario::Size::normal, [](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    const auto& words = scenario.oracle().words();
    EXPECT_EQ(scenario.dictionary().words(), Strings(words.begin(), words.end()));
    for (int query = 0; query < 10; ++query) {
      const std::string word = scenario.any_word();
      ASSERT_EQ(scenario.dictionary().neighbors(word), scenario.oracle().neighbors(word)) << word;
      std::map<std::string, std::size_t> found;
      for (const Distance& distance : searcher.distances(word))
        found[distance.word] = distance.steps;
      ASSERT_EQ(found, scenario.oracle().distances(word)) << word;
    }
  });
}

TEST(Trace, ListsTrueLevelsAndTakesNoShortcut) {
  for_each_scenario(75, Scenario::Size::normal, [](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    for (const Algorithm algorithm : algorithms) {
      const std::string from = scenario.any_word();
      const std::string to = scenario.any_word();
      const Solution found = searcher.solve(from, to, {algorithm, true, true});
      const Trace trace = found.trace.value_or(Trace{});
      ASSERT_EQ(trace.levels.empty(), found.reason == Reason::different_lengths);
      for (const TraceLevel& level : trace.levels) {
        Strings expected;
        for (const auto& [word, steps] :
             scenario.oracle().distances(level.side == Side::forward ? from : to)) {
          if (steps == level.level) expected.push_back(word);
        }
        ASSERT_EQ(level.frontier, expected);
      }
      if (found.reason == Reason::not_connected && algorithm != Algorithm::bidirectional) {
        EXPECT_EQ(trace.visited, scenario.oracle().distances(from).size());
      }
    }
  });
}

TEST(Dictionary, RefusesAnAvoidedEndAndOptionsThatDoNotFit) {
  const Dictionary dictionary(WordList(example()), {.avoid = {"DOT", "hit"}});
  Searcher searcher(dictionary);
  EXPECT_EQ(searcher.solve("hot", "cog").ladder, (Ladder{"hot", "lot", "log", "cog"}));
  EXPECT_THROW((void)searcher.length("hot", "dot"), Error);
  EXPECT_THROW((void)searcher.length("hit", "cog"), Error);
  EXPECT_THROW((void)dictionary.with({.common_top = 3}), Error);
  EXPECT_THROW((void)dictionary.with({.moves = {.substitute = false}}), Error);
}

TEST(Dictionary, TakesTheMostFrequentWordsAcrossLengthsAsCommon) {
  WordList list;
  list.read_bytes("ox 5\ncat 3\nbat 5\nant 5\ncat 4\nyak 1\n", "list");
  const Dictionary dictionary(list, {.common_top = 3, .never = WordList(Strings{"CAT"})});
  Strings common = dictionary.words();
  std::erase_if(common, [&](const std::string& word) { return !dictionary.is_common(word); });
  EXPECT_EQ(common, (Strings{"ant", "bat"}));
  EXPECT_EQ(dictionary.rarity("yak"), 1U);
}

}  // namespace
}  // namespace wordladder::test
