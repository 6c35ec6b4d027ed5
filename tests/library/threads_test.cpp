#include <algorithm>
#include <thread>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

std::string exported(const Dictionary& dictionary) {
  std::string text;
  export_graph(dictionary, ExportFormat::edges, [&](std::string_view piece) { text += piece; });
  return text;
}

TEST(Threads, BuildOneLargeLengthAsOneThreadDoes) {
  // Large enough for every pass to be shared, and with two limbs to a word.
  std::mt19937 random(1);  // NOLINT(*-generator-seed,cert-msc*)
  WordList list;
  std::set<std::string> words;
  while (words.size() < 110'000) {
    std::string word = "uvwxyzuvwxyz";
    for (int i = 0; i < 11; ++i)
      word.insert(word.begin() + (i % 2 == 0 ? 0 : 12), "acgt"[random() % 4]);
    list.add(word);
    words.insert(word);
  }
  const Dictionary alone(list, {.threads = 1});
  const Dictionary shared(list, {.threads = 3});
  EXPECT_TRUE(exported(alone) == exported(shared));

  std::uint64_t degrees = 0;
  for (std::string word : words) {
    for (char& letter : word) {
      const char own = letter;
      for (const char other : {'c', 'g', 't'}) {
        letter = other;
        degrees += other > own && words.contains(word) ? 1U : 0U;
      }
      letter = own;
    }
  }
  EXPECT_EQ(stats(shared).edges, degrees);
}

TEST(Threads, NeverChangeAResult) {
  const Dictionary alone = Dictionary::english({.threads = 1});
  const Dictionary shared = Dictionary::english({.threads = 4});
  EXPECT_EQ(stats(alone), stats(shared));
  EXPECT_EQ(longest_ladder(alone, {5}), longest_ladder(shared, {5}));
  EXPECT_EQ(distance_histogram(alone, {4}), distance_histogram(shared, {4}));

  const Strings words = alone.words(4);
  std::vector<WordPair> pairs;
  pairs.reserve(20'000);
  for (std::size_t i = 0; i < 20'000; ++i)
    pairs.push_back({words[i % words.size()], words[i * 31 % 997]});
  const std::vector<std::size_t> lengths = batch_lengths(shared, pairs);
  Searcher searcher(alone);
  for (std::size_t i = 0; i < pairs.size(); i += 7)
    ASSERT_EQ(lengths[i], searcher.length(pairs[i].from, pairs[i].to));
}

TEST(Threads, ShareADictionaryThatIsStillBeingBuilt) {
  const Dictionary english = Dictionary::english({.moves = {.insert_delete = true}, .threads = 2});
  std::array<Ladder, 4> ladders;
  std::vector<std::thread> threads;
  threads.reserve(ladders.size());
  for (Ladder& ladder : ladders)
    threads.emplace_back([&] { ladder = Searcher(english).solve("cat", "coast").ladder; });
  for (std::thread& thread : threads) thread.join();
  for (const Ladder& ladder : ladders) EXPECT_EQ(ladder, (Ladder{"cat", "cast", "coast"}));
}

TEST(Threads, ReportProgressToTheCallerAndCanBeCancelledAtAnyPoint) {
  const auto expected = distance_histogram(Dictionary::english(), {4});
  for (const int allowed : {0, 2, 5, 12}) {
    const Dictionary english = Dictionary::english({.threads = 3});
    int calls = 0;
    const auto cancel_later = [&, caller = std::this_thread::get_id()](const Progress& progress) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_TRUE(progress.total == 0 || progress.done <= progress.total);
      return calls++ < allowed;
    };
    EXPECT_EQ(error_of([&] { (void)distance_histogram(english, {.progress = cancel_later}); }),
              "cancelled");
    EXPECT_EQ(distance_histogram(english, {4}), expected);
  }
}

}  // namespace
}  // namespace wordladder::test
