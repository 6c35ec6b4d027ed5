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

  // Returns reader(between), where between(a, b) gives the steps for two rows.
  template <class Reader>
  [[nodiscard]] std::uint32_t read(const Reader& reader) const {
    const auto from = [](const auto* entries) {
      return [entries](std::uint32_t a, std::uint32_t b) -> std::uint32_t {
        const auto* const entry = entries + std::max(row_start(a) + b, row_start(b) + a);
        // Read as if never again, so that the table does not push the words out of the cache.
        __builtin_prefetch(entry, 0, 0);
        return *entry;
      };
    };
    return wide_.empty() ? reader(from(narrow_.data())) : reader(from(wide_.data()));
  }

 private:
  void fill_narrow(const Adjacency& links, std::span<const Node> core, Job& job);
  void fill_wide(const Adjacency& links, std::span<const Node> core, Job& job);

  // One of these is in use.
  Buffer<std::uint8_t> narrow_;
  Buffer<std::uint32_t> wide_;
};

}  // namespace wordladder::detail
