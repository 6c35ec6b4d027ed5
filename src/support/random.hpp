#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace wordladder::detail {

// SplitMix64's finaliser (Steele, Lea and Flood, 2014): every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

// The same on every machine and in every release, as packs store it.
constexpr std::uint64_t hash_of(std::string_view text) {
  std::uint64_t hash = 1;
  for (const char byte : text) hash = scramble(hash + static_cast<unsigned char>(byte));
  return hash;
}

// The standard library's distributions and shuffle differ between vendors; these never do.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

  std::size_t below(std::uint64_t bound) {
    const std::uint64_t uneven = (0 - bound) % bound;
    std::uint64_t value = next();
    while (value < uneven) value = next();
    return static_cast<std::size_t>(value % bound);
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace wordladder::detail
