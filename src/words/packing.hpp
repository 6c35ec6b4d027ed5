#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "words/alphabet.hpp"

namespace wordladder::detail {

using Limb = std::uint64_t;

// How the letters of a word lie in 64-bit limbs. Earlier letters take higher bits, so comparing
// limbs compares words. English words of up to 12 letters, and DNA of up to 32, need one limb.
struct Packing {
  Packing() = default;
  Packing(std::size_t word_length, std::size_t alphabet_size)
      : length(word_length),
        bits(static_cast<unsigned>(std::bit_width(std::max<std::size_t>(alphabet_size, 2) - 1))),
        limbs(std::max<std::size_t>(1, (length + 64 / bits - 1) / (64 / bits))),
        per_limb((length + limbs - 1) / limbs) {}

  [[nodiscard]] std::size_t limb_of(std::size_t position) const { return position / per_limb; }
  [[nodiscard]] unsigned shift_of(std::size_t position) const {
    return static_cast<unsigned>(per_limb - 1 - position % per_limb) * bits;
  }
  [[nodiscard]] Limb letter_mask() const { return (Limb{1} << bits) - 1; }

  // Packs the codes that `next_code` returns, one call for each letter.
  template <class NextCode>
  void pack(Limb* word, NextCode&& next_code) const {
    const unsigned width = bits;
    for (std::size_t left = length; left > 0;) {
      const std::size_t count = std::min(left, per_limb);
      Limb limb = 0;
      for (std::size_t i = 0; i < count; ++i) limb = limb << width | next_code();
      *word++ = limb << ((per_limb - count) * width);
      left -= count;
    }
  }

  void unpack(const Limb* word, Code* codes) const {
    for (std::size_t left = length; left > 0; ++word) {
      for (std::size_t slot = per_limb; slot > 0 && left > 0; --slot, --left) {
        *codes++ = static_cast<Code>((*word >> ((slot - 1) * bits)) & letter_mask());
      }
    }
  }

  std::size_t length = 0;
  unsigned bits = 1;
  std::size_t limbs = 1;
  std::size_t per_limb = 1;
};

}  // namespace wordladder::detail
