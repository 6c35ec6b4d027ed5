#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "support/buffer.hpp"
#include "support/job.hpp"

namespace wordladder::detail {

// Twelve bytes, not sixteen: two arrays of these set the peak memory of a large build.
#pragma pack(push, 4)
struct KeyedRow {
  std::uint64_t key;
  std::uint32_t row;
};
#pragma pack(pop)

// Even shares of `size` items: one for each thread if there is enough to share, else one.
class Shares {
 public:
  Shares(std::size_t size, const Job& job)
      : size_(size), count_(std::clamp<std::size_t>(size / smallest, 1, job.threads())) {}

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] std::size_t begin(std::size_t share) const {
    return static_cast<std::size_t>(std::uint64_t{size_} * share / count_);
  }
  [[nodiscard]] std::size_t end(std::size_t share) const { return begin(share + 1); }

 private:
  static constexpr std::size_t smallest = std::size_t{1} << 15U;
  std::size_t size_;
  std::size_t count_;
};

// Stably sorts `items` by the `bits` bits of their keys at `shift`. `spare` is scratch.
void sort_by_digit(Buffer<KeyedRow>& items, Buffer<KeyedRow>& spare, unsigned shift, unsigned bits,
                   Job& job);

// Stably sorts `items` by key. Only the lowest `bits` bits of a key may be set.
void sort_by_key(Buffer<KeyedRow>& items, unsigned bits, Job& job);

}  // namespace wordladder::detail
