#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#define WORDLADDER_BYTE_VECTORS
#elif defined(__AARCH64EL__)
#include <arm_neon.h>
#define WORDLADDER_BYTE_VECTORS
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
#ifdef WORDLADDER_BYTE_VECTORS
    // The sum moves the range to the top of the signed bytes, where one comparison finds it.
    const auto test = [&](std::size_t at) -> Tests {
      Bytes some;
      std::memcpy(&some, bytes_ + at, sizeof some);
      if (first == last) return some == static_cast<std::uint8_t>(first);
      return reinterpret_cast<Tests>(some + static_cast<std::uint8_t>(127 - last)) >
             static_cast<std::int8_t>(126 - (last - first));
    };
    return bits_of({test(0), test(16), test(32), test(48)});
#else
    return within_portably(first, last);
#endif
  }

  // For processors without vectors. Eight bytes go to an integer, and a sum carries into a byte's
  // top bit if the byte is large enough.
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
#ifdef WORDLADDER_BYTE_VECTORS
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
  using Tests [[gnu::vector_size(16)]] = std::int8_t;  // Each is 0, or all ones.

  // NOLINTBEGIN(portability-simd-intrinsics): the one step that compilers cannot find themselves.
  static std::uint64_t bits_of(const std::array<Tests, 4>& tests) {
#ifdef __SSE2__
    const auto part = [&](std::size_t at) -> std::uint64_t {
      return static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(tests[at])));
    };
    return part(0) | part(1) << 16U | part(2) << 32U | part(3) << 48U;
#else
    // Each test keeps its own bit, and three rounds of sums of neighbours join eight in a byte.
    const auto part = [&](std::size_t at) {
      constexpr uint8x16_t own{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
      return reinterpret_cast<uint8x16_t>(tests[at]) & own;
    };
    const uint8x16_t fours = vpaddq_u8(vpaddq_u8(part(0), part(1)), vpaddq_u8(part(2), part(3)));
    return vgetq_lane_u64(vreinterpretq_u64_u8(vpaddq_u8(fours, fours)), 0);
#endif
  }
  // NOLINTEND(portability-simd-intrinsics)
#endif

  const char* bytes_;
};

}  // namespace wordladder::detail
