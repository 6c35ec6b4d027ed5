#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "graph/adjacency.hpp"

namespace wordladder::detail {

// The steps between every two core words of one component. Steps go both ways, so it is a
// triangle: row i holds the steps from the i-th core word to words 0 to i.
class CoreTable {
 public:
  // 1 if no two words can be more than 254 steps apart, else 4.
  static std::size_t entry_bytes(const Adjacency& links);
  static std::uint64_t row_start(std::uint64_t row) { return row * (row + 1) / 2; }

  // Reorders `core` so that words near each other have numbers near each other.
  CoreTable(const Adjacency& links, std::span<Node> core, Job& job);

  [[nodiscard]] std::uint32_t steps(std::uint32_t a, std::uint32_t b) const {
    const auto at = static_cast<std::size_t>(row_start(std::max(a, b)) + std::min(a, b));
    return wide_.empty() ? narrow_[at] : wide_[at];
  }

 private:
  void fill_narrow(const Adjacency& links, std::span<const Node> core, Job& job);
  void fill_wide(const Adjacency& links, std::span<const Node> core, Job& job);

  // One of these is in use.
  Buffer<std::uint8_t> narrow_;
  Buffer<std::uint32_t> wide_;
};

}  // namespace wordladder::detail
