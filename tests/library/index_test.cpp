#include <algorithm>
#include <thread>

#include "dictionary/dictionary_state.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

using detail::CellLimits;
using detail::Graph;
using detail::Node;

Dictionary with_index(const Dictionary& dictionary,
                      std::uint64_t bytes = DictionaryOptions{}.index_bytes) {
  DictionaryOptions options = dictionary.options();
  options.index = true;
  options.index_bytes = bytes;
  return dictionary.with(options);
}

struct Tally {
  std::size_t answered = 0;
  std::size_t farthest = 0;
};

// The index may leave to the search only pairs that can share a cell.
void expect_all_pairs(const Graph& graph, CellLimits limits, Tally& tally) {
  const detail::Budget budget(DictionaryOptions{}.index_bytes);
  const auto index = detail::DistanceIndex::build(graph, budget, limits);
  if (!index) FAIL() << "no room";
  detail::LevelSearch search;
  for (Node from = 0; from < graph.size(); ++from) {
    index->prepare(from, 3, {});
    ASSERT_TRUE(index->covers(from));
    const detail::Wave& wave = search.flood(graph.links(), {{&from, 1}});
    std::size_t left_to_search = 0;
    for (std::size_t level = 0; level <= wave.last_level(); ++level) {
      for (const Node to : wave.level(level)) {
        const std::size_t steps = index->steps({{&from, 1}}, {{&to, 1}});
        if (steps == detail::DistanceIndex::unknown) {
          ++left_to_search;
          continue;
        }
        ASSERT_EQ(steps, level) << from << " to " << to;
        ++tally.answered;
        tally.farthest = std::max(tally.farthest, steps);
      }
    }
    ASSERT_LT(left_to_search, limits.words);
  }
}

TEST(Index, MatchesBreadthFirstSearchForAllPairsWithCellsOfEverySize) {
  Tally tally;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    detail::Job job;
    for (const Graph* graph : detail::state_of(scenario.dictionary()).graphs({}, job)) {
      for (int round = 0; round < 4; ++round) {
        const CellLimits limits{1 + scenario.below(12), scenario.below(detail::most_gates + 1)};
        expect_all_pairs(*graph, limits, tally);
      }
    }
  });
  EXPECT_GT(tally.answered, 500'000U);
}

TEST(Index, IsExactOnEachSideOfTheDistanceThatAByteHolds) {
  for (const std::size_t steps : {127U, 128U, 254U, 255U, 256U, 600U}) {
    // The first word in code point order is at one end, or in the middle.
    Strings bent = chain(steps / 2);
    for (std::string word : chain(steps - steps / 2)) {
      std::ranges::transform(word, word.begin(),
                             [](char c) { return c == 'a' ? c : 'z' + 'b' - c; });
      std::ranges::reverse(word);
      bent.push_back(word);
    }
    for (const Strings& words : {chain(steps), bent}) {
      const Dictionary dictionary{WordList(words)};
      for (const CellLimits limits : {CellLimits{1, 0}, CellLimits{5, 2}, CellLimits{}}) {
        Tally tally;
        expect_all_pairs(detail::state_of(dictionary).graph(40), limits, tally);
        EXPECT_EQ(tally.farthest, steps);
      }
    }
  }
}

TEST(Index, IsExactOnARealList) {
  Tally tally;
  expect_all_pairs(detail::state_of(Dictionary::english()).graph(3), {}, tally);
  expect_all_pairs(detail::state_of(Dictionary::english({.only = Only::common})).graph(4), {},
                   tally);
  EXPECT_GT(tally.answered, 2'000'000U);
}

TEST(Index, AnswersAsBruteForceDoesForAnyEnds) {
  std::size_t tabled = 0;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    Searcher searcher(with_index(scenario.dictionary()));
    for (int query = 0; query < 60; ++query) {
      const std::string from = scenario.any_word();
      const std::string to = scenario.any_word();
      const bool free_end = query % 2 == 0;
      const std::vector<Ladder> ladders = scenario.oracle().shortest(from, to, free_end);
      ASSERT_EQ(searcher.length(from, to, {.allow_unlisted_end = free_end}),
                ladders.empty() ? 0 : ladders[0].size())
          << from << " to " << to;
    }
    tabled += searcher.dictionary().index_usage().bytes > 10'000 ? 1U : 0U;
  });
  EXPECT_GT(tabled, 5U);
}

TEST(Index, FollowsEveryRuleAndSpelling) {
  std::mt19937 random(1);  // NOLINT(*-generator-seed,cert-msc*)
  Strings words = Dictionary::english().words(4);
  for (const DictionaryOptions& rules :
       {DictionaryOptions{.avoid = {"core", "bare", "mile"}},
        DictionaryOptions{.moves = {.anagram = true}, .only = Only::common},
        DictionaryOptions{.moves = {.swap = true}, .only = Only::clean}}) {
    Searcher plain(Dictionary::english(rules));
    Searcher indexed(with_index(plain.dictionary()));
    const auto any_word = [&] {
      std::string word = words[random() % words.size()];
      if (random() % 4 == 0) word[random() % 4] = "xQ E"[random() % 4];
      return word;
    };
    for (int query = 0; query < 3000; ++query) {
      const auto outcome = [from = any_word(), to = any_word(), query](Searcher& searcher) {
        std::size_t length = 0;
        const std::string error = error_of(
            [&] { length = searcher.length(from, to, {.allow_unlisted_end = query % 2 == 0}); });
        return std::tuple(from, to, length, error);
      };
      ASSERT_EQ(outcome(indexed), outcome(plain));
    }
    EXPECT_TRUE(indexed.dictionary().is_indexed("cold"));
    for (const std::string& word : rules.avoid)
      EXPECT_THROW((void)indexed.length(word, "warm"), Error);
  }
}

TEST(Index, IsBuiltOnlyWhenAskedForAndNeeded) {
  const Dictionary plain = Dictionary::english();
  plain.prepare("cold");
  EXPECT_FALSE(plain.is_indexed("cold"));

  const Dictionary dictionary = with_index(plain);
  Searcher searcher(dictionary);
  EXPECT_EQ(searcher.solve("cold", "warm").length(), 5U);
  EXPECT_EQ(dictionary.index_usage().bytes, 0U);
  dictionary.prepare("ugly");
  EXPECT_TRUE(dictionary.is_indexed("ugly"));
  EXPECT_FALSE(dictionary.is_indexed("cold"));
  EXPECT_FALSE(dictionary.is_indexed("xold"));
  dictionary.prepare("xold");
  EXPECT_TRUE(dictionary.is_indexed("cold"));
  EXPECT_FALSE(dictionary.is_indexed("cat"));
  EXPECT_EQ(check(searcher, {"cat", "cot", "dot", "dog"}).par, 3U);
  EXPECT_TRUE(dictionary.is_indexed("cat"));
}

TEST(Index, KeepsToItsBudgetAndSaysWhatDidNotFit) {
  const Dictionary roomy = with_index(Dictionary::english());
  roomy.prepare("cold");
  const std::uint64_t needed = roomy.index_usage().bytes;
  for (const std::uint64_t budget : {std::uint64_t{0}, needed - 1, needed}) {
    const Dictionary dictionary = with_index(roomy, budget);
    Searcher searcher(dictionary);
    EXPECT_EQ(searcher.length("cold", "warm"), 5U);
    EXPECT_EQ(searcher.length("head", "tail"), 6U);
    const auto [bytes, refused] = dictionary.index_usage();
    EXPECT_LE(bytes, budget);
    EXPECT_EQ(dictionary.is_indexed("cold"), budget == needed);
    EXPECT_EQ(refused == 0, budget == needed);
    EXPECT_TRUE(budget == 0 || bytes + refused == needed);
  }
}

TEST(Threads, CancelAnIndexAtAnyPointAndBuildItAgain) {
  const Dictionary whole = Dictionary::english({.threads = 3, .index = true});
  whole.prepare("cat");
  int allowed = 0;
  for (bool cancelled = true; cancelled; allowed += 1 + allowed / 4) {
    const Dictionary dictionary = with_index(whole);
    int calls = 0;
    const auto cancel_later = [&](const Progress& /*progress*/) { return calls++ < allowed; };
    cancelled = error_of([&] { dictionary.prepare("cat", cancel_later); }) == "cancelled";
    EXPECT_EQ(dictionary.is_indexed("cat"), !cancelled);
    EXPECT_EQ(Searcher(dictionary).length("ape", "man"),
              Searcher(whole).solve("ape", "man").length());
    EXPECT_EQ(dictionary.index_usage().bytes, whole.index_usage().bytes);
  }
  EXPECT_GT(allowed, 15);
}

TEST(Threads, ShareAnIndexThatIsStillBeingBuilt) {
  const Dictionary plain = Dictionary::english({.threads = 3});
  Strings words = plain.words(4);
  std::ranges::copy(plain.words(5), std::back_inserter(words));
  std::vector<WordPair> pairs;
  for (std::size_t i = 0; i + 500 < words.size(); i += 3)
    pairs.push_back({words[i], words[i + 500]});
  const std::vector<std::size_t> expected = batch_lengths(plain, pairs);

  const Dictionary indexed = with_index(plain);
  std::array<std::vector<std::size_t>, 3> found;
  std::vector<std::thread> threads;
  threads.reserve(found.size());
  for (auto& lengths : found)
    threads.emplace_back([&] { lengths = batch_lengths(indexed, pairs); });
  for (std::thread& thread : threads) thread.join();
  for (const auto& lengths : found) EXPECT_EQ(lengths, expected);
  EXPECT_TRUE(indexed.is_indexed("cold") && indexed.is_indexed("black"));
}

TEST(Threads, CancelABatchWhileItBuilds) {
  const std::vector<WordPair> pairs(2000, {"cold", "warm"});
  for (const bool index : {false, true}) {
    const Dictionary dictionary = Dictionary::english({.threads = 3, .index = index});
    const auto while_building = [&](const Progress& progress) {
      return progress.stage != (index ? "indexing distances" : "linking words");
    };
    const BatchOptions options{.on_error = [](std::size_t, const Error&) { FAIL(); },
                               .progress = while_building};
    // With one slice of pairs, it is the calling thread that builds.
    EXPECT_EQ(
        error_of([&] { (void)batch_lengths(dictionary, std::span(pairs).first(9), options); }),
        "cancelled");
    EXPECT_EQ(batch_lengths(dictionary, pairs), std::vector<std::size_t>(2000, 5));
  }
}

}  // namespace
}  // namespace wordladder::test
