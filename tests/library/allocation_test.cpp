#include <gtest/gtest.h>

#include <cstdlib>
#include <new>
#include <wordladder/wordladder.hpp>

namespace {

std::size_t allocations = 0;
std::size_t failing = 0;  // The number of the allocation that fails.

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (++allocations == failing) throw std::bad_alloc();
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace wordladder {
namespace {

TEST(Searcher, AllocatesNothingPerLengthQueryOnceWarm) {
  for (const auto& [moves, index] : {std::pair(Moves{}, false),
                                     {Moves{}, true},
                                     {Moves{true, true, true}, false},
                                     {Moves{.swap = true}, false}}) {
    const Dictionary english = Dictionary::english({.moves = moves, .threads = 1, .index = index});
    std::vector<std::string> words = english.words(4);
    words.resize(300);
    words.insert(words.end(), {"xold", "CÖLD", "co\u0308ld"});
    for (const Algorithm algorithm : {Algorithm::bfs, Algorithm::level, Algorithm::bidirectional}) {
      Searcher searcher(english);
      ASSERT_GT(searcher.length("cold", "cord", {algorithm}), 0U);

      const std::size_t before = allocations;
      ASSERT_GT(before, 0U);
      std::size_t total = 0;
      for (const std::string& word : words)
        total += searcher.length(word, "wxrm", {algorithm, true}) +
                 searcher.length(word, "warm", {algorithm});
      EXPECT_EQ(allocations, before);
      EXPECT_GT(total, words.size());
    }
  }
}

std::string content_of(const WordList& list) {
  std::string content = testing::PrintToString(list.notes()) + (list.has_frequencies() ? "#" : "");
  list.for_each_entry([&](std::string_view word, std::optional<double> frequency) {
    content.append(word) += std::to_string(frequency.value_or(-1));
  });
  return content;
}

TEST(WordList, IsUnchangedByRunningOutOfMemory) {
  const std::vector<std::function<void(WordList&)>> changes{
      [](WordList& list) { list.add("cot", 3); },
      [](WordList& list) { list.add("c\u00D6LDER", 3); },
      [](WordList& list) { list.read_bytes("My list:\n\ncot 3\nwarm 4\nwarmer 5\n", "mine"); }};
  for (const auto& change : changes) {
    std::size_t failures = 0;
    for (bool done = false; !done; failing = 0) {
      WordList list({"cat", "cold"});
      const std::string before = content_of(list);
      failing = allocations + failures + 1;
      try {
        change(list);
        done = true;
      } catch (const std::bad_alloc&) {
        ASSERT_EQ(content_of(list), before) << "at allocation " << failures;
        ++failures;
      }
    }
    EXPECT_GT(failures, 0U);
  }
}

}  // namespace
}  // namespace wordladder
