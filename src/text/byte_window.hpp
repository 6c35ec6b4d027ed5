#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace wordladder::detail {

// Tests 64 bytes at once. Bit i of an answer is about byte i.
class ByteWindow {
 public:
  static constexpr std::size_t size = 64;

  explicit ByteWindow(const char* bytes) : bytes_(bytes) {}

  [[nodiscard]] std::uint64_t equal(unsigned byte) const { return within(byte, byte); }

  // `first` and `last` must both be ASCII, or both not.
  [[nodiscard]] std::uint64_t within(unsigned first, unsigned last) const {
#ifdef __SSE2__
    // NOLINTBEGIN(portability-simd-intrinsics): within_portably serves other processors.
    const auto splat = [](unsigned byte) { return _mm_set1_epi8(static_cast<char>(byte)); };
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < size; at += 16) {
      const __m128i some = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes_ + at));
      const __m128i passed = first == last ? _mm_cmpeq_epi8(some, splat(first))
                                           : _mm_cmpgt_epi8(_mm_add_epi8(some, splat(127 - last)),
                                                            splat(126 - (last - first)));
      bits |= std::uint64_t{static_cast<unsigned>(_mm_movemask_epi8(passed))} << at;
    }
    return bits;
    // NOLINTEND(portability-simd-intrinsics)
#else
    return within_portably(first, last);
#endif
  }

  // Eight bytes to an integer: a sum carries into a byte's top bit if the byte is large enough.
  [[nodiscard]] std::uint64_t within_portably(unsigned first, unsigned last) const {
    constexpr std::uint64_t ones = 0x0101010101010101;
    constexpr std::uint64_t tops = 0x80 * ones;
    constexpr std::uint64_t gather_tops = 0x0002040810204081;
    std::uint64_t bits = 0;
    for (std::size_t at = 0; at < size; at += 8) {
      std::uint64_t some = 0;
      std::memcpy(&some, bytes_ + at, 8);
      if constexpr (std::endian::native == std::endian::big) some = __builtin_bswap64(some);
      const std::uint64_t low = some & ~tops;
      const std::uint64_t passed = (low + (0x80 - (first & 0x7FU)) * ones) &
                                   ~(low + (0x7F - (last & 0x7FU)) * ones) &
                                   (first < 0x80 ? ~some : some) & tops;
      bits |= passed * gather_tops >> 56U << at;
    }
    return bits;
  }

 private:
  const char* bytes_;
};

}  // namespace wordladder::detail
