#pragma once

#include <cstdint>
#include <string_view>

#include "words/word_set.hpp"

namespace wordladder::detail {

// Finds a word by the very bytes that it is printed as, in any script, with no normalising.
class SpellingMap {
 public:
  static std::uint64_t bytes_for(const WordSet& words);

  explicit SpellingMap(const WordSet& words);

  // no_node also for a word that is left out, or is written in another way.
  [[nodiscard]] Node find(std::string_view text) const { return slots_[slot_for(text)]; }

 private:
  // The slot that has `text`, or else the free one where it belongs.
  [[nodiscard]] std::size_t slot_for(std::string_view text) const;

  Buffer<char> spellings_;      // End to end, by node.
  Buffer<std::size_t> starts_;  // Of each spelling, and then the end of the last.
  Buffer<Node> slots_;          // Open addressing, at most half full.
};

}  // namespace wordladder::detail
