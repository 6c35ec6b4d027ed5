#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <wordladder/dictionary.hpp>

namespace wordladder::detail {

// The memory that all the indexes of one dictionary share, first come first served.
class Budget {
 public:
  explicit Budget(std::uint64_t limit) : limit_(limit) {}

  // What `build` makes, if there is room for its `bytes`.
  template <class Build>
  auto spend(std::uint64_t bytes, const Build& build) const -> std::optional<decltype(build())> {
    for (std::uint64_t before = spent_;;) {
      if (bytes > limit_ - before) {
        refused_ += bytes;
        return {};
      }
      if (spent_.compare_exchange_weak(before, before + bytes)) break;
    }
    try {
      return build();
    } catch (...) {
      spent_ -= bytes;
      throw;
    }
  }

  [[nodiscard]] IndexUsage usage() const { return {spent_, refused_}; }

 private:
  std::uint64_t limit_;
  mutable std::atomic<std::uint64_t> spent_ = 0;
  mutable std::atomic<std::uint64_t> refused_ = 0;
};

}  // namespace wordladder::detail
