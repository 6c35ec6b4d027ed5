#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "text/utf8.hpp"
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
  static constexpr std::size_t short_bytes = 7;

  // A short text itself, after a 1. For a longer one, a hash that is no such number.
  static std::uint64_t key_of(std::string_view text) {
    if (text.size() > short_bytes) return std::hash<std::string_view>()(text) | 1ULL << 63U;
    std::uint64_t key = 1;
    for (const char byte : text) key = key << 8U | byte_of(byte);
    return key;
  }

  // The slot that has `text`, or else the free one where it belongs.
  [[nodiscard]] std::size_t slot_for(std::string_view text) const {
    const std::uint64_t key = key_of(text);
    for (auto slot = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> shift_);; ++slot) {
      slot &= slots_.size() - 1;
      const Node node = slots_[slot];
      if (node == no_node) return slot;
      if (keys_[node] == key && (text.size() <= short_bytes || text == spelling(node))) return slot;
    }
  }

  [[nodiscard]] std::string_view spelling(Node node) const {
    return {spellings_.data() + starts_[node], spellings_.data() + starts_[node + 1]};
  }

  Buffer<Node> slots_;  // Open addressing, at most half full.
  int shift_;           // Takes a hash down to a slot.
  Buffer<std::uint64_t> keys_;
  Buffer<char> spellings_;      // End to end, by node.
  Buffer<std::size_t> starts_;  // Of each spelling, and then the end of the last.
};

}  // namespace wordladder::detail
