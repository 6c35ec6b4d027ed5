#include <gtest/gtest.h>

#include <cstdlib>
#include <wordladder/wordladder.hpp>

namespace {

std::size_t allocations = 0;

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc)
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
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

}  // namespace
}  // namespace wordladder
