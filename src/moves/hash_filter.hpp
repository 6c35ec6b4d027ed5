#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "support/random.hpp"
#include "words/word_table.hpp"

namespace wordladder::detail {

// A word's hash is a sum of one term for each letter, so a changed letter costs constant time.
inline std::uint64_t hash_term(std::size_t position, Code code) {
  return scramble(std::uint64_t{position} << 32U | code);
}

inline std::uint64_t hash_of(const Codes& codes, std::size_t length) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < length; ++i) sum += hash_term(i, codes[i]);
  return sum;
}

// Most of what a move can make of a word is not a word. One bit for each hash says so without a
// search.
class HashFilter {
 public:
  explicit HashFilter(const WordTable& table)
      : mask_(std::bit_ceil(std::uint64_t{table.size()}) * 32 - 1),
        bits_(static_cast<std::size_t>(mask_ / 32 + 1)) {
    Codes codes;
    for (Row row = 0; row < table.size(); ++row) {
      table.unpack(row, codes);
      const std::uint64_t bit = hash_of(codes, table.length()) & mask_;
      bits_[static_cast<std::size_t>(bit / 32)] |= 1U << (bit % 32);
    }
  }

  [[nodiscard]] bool may_contain(std::uint64_t hash) const {
    const std::uint64_t bit = hash & mask_;
    return (bits_[static_cast<std::size_t>(bit / 32)] >> (bit % 32) & 1U) != 0;
  }

 private:
  std::uint64_t mask_;
  std::vector<std::uint32_t> bits_;
};

}  // namespace wordladder::detail
