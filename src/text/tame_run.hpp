// Most real words need no normalising: each code point is one letter, whatever stands beside it.
// We call these tame: ASCII that separates nothing, and most of Latin, Greek and Cyrillic.
// Finding a run of them takes a few vector instructions, and proves it valid UTF-8 as well.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "text/utf8.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace wordladder::detail {

// A scan may read this many bytes. A run is always shorter.
inline constexpr std::size_t tame_window = 32;

struct TameRun {
  unsigned bytes;
  unsigned letters;
};

constexpr bool is_tame_ascii(unsigned char byte) {
  return byte > '#' && byte <= '~' && byte != ',' && byte != ';';
}

// Starts U+00C0 to U+027F, or U+0380 to U+047F.
constexpr bool is_tame_lead(unsigned char byte) {
  return (byte >= 0xC3 && byte <= 0xC9) || (byte >= 0xCE && byte <= 0xD1);
}

inline TameRun scan_tame_portably(const char* text) {
  TameRun run{0, 0};
  for (;; ++run.letters) {
    const unsigned char byte = byte_of(text[run.bytes]);
    if (run.bytes + 1 < tame_window && is_tame_ascii(byte)) {
      run.bytes += 1;
    } else if (run.bytes + 2 < tame_window && is_tame_lead(byte) &&
               is_continuation(text[run.bytes + 1])) {
      run.bytes += 2;
    } else {
      return run;
    }
  }
}

#ifdef __SSE2__

// NOLINTBEGIN(portability-simd-intrinsics): scan_tame_portably serves other processors.
inline TameRun scan_tame(const char* text) {
  const __m128i low = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text));
  const __m128i high = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text + 16));
  const auto splat = [](int byte) { return _mm_set1_epi8(static_cast<char>(byte)); };
  const auto within = [&](__m128i bytes, int first, int last) {
    return _mm_cmpgt_epi8(_mm_add_epi8(bytes, splat(127 - last)), splat(126 - (last - first)));
  };
  const auto bits_where = [&](const auto& test) {
    return static_cast<std::uint32_t>(_mm_movemask_epi8(test(low))) |
           static_cast<std::uint32_t>(_mm_movemask_epi8(test(high))) << 16U;
  };
  const auto leading = [](std::uint32_t bits) {
    return static_cast<unsigned>(std::countr_zero(~bits | 1U << 31U));
  };

  const std::uint32_t ascii = bits_where([&](__m128i bytes) {
    const __m128i separator =
        _mm_or_si128(_mm_cmpeq_epi8(bytes, splat(',')), _mm_cmpeq_epi8(bytes, splat(';')));
    return _mm_andnot_si128(separator, within(bytes, '#' + 1, '~'));
  });
  if (_mm_movemask_epi8(_mm_or_si128(low, high)) == 0) return {leading(ascii), leading(ascii)};

  const std::uint32_t leads = bits_where([&](__m128i bytes) {
    return _mm_or_si128(within(bytes, 0xC3, 0xC9), within(bytes, 0xCE, 0xD1));
  });
  const std::uint32_t tails = bits_where([&](__m128i bytes) { return within(bytes, 0x80, 0xBF); });
  const std::uint32_t pairs = leads & (tails >> 1U) & ~(1U << 30U);
  const unsigned bytes = leading(ascii | pairs | pairs << 1U);
  return {bytes, bytes - static_cast<unsigned>(std::popcount(pairs & ((1U << bytes) - 1)))};
}
// NOLINTEND(portability-simd-intrinsics)

#else

inline TameRun scan_tame(const char* text) { return scan_tame_portably(text); }

#endif

}  // namespace wordladder::detail
