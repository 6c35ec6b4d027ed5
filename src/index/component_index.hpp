// A word graph is a dense core with thin fringes. The core gets a table of steps, and every other
// word its gates: the few core words by which it can leave its cell. A ladder between two cells
// passes a gate of each end, so its steps are the least of steps + table + steps. (This is transit
// node routing, from Bast, Funke, Sanders and Schultes, 2007, with cells to choose the nodes.)
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "index/budget.hpp"
#include "index/cells.hpp"
#include "index/core_table.hpp"

namespace wordladder::detail {

class ComponentIndex {
 public:
  // `links` must be connected, and larger than a cell. Empty if the budget has no room.
  static std::optional<ComponentIndex> build(const Adjacency& links, CellLimits limits,
                                             const Budget& budget, Job& job);

  // Whether a ladder between the two might pass no gate, so that steps() does not hold.
  [[nodiscard]] bool share_cell(Node a, Node b) const { return cells_[a] == cells_[b]; }

  [[nodiscard]] std::uint32_t steps(Node from, Node to) const {
    return table_.read([&](const auto& between) {
      std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
      for (const Gate out : gates_[from]) {
        if (!out.exists()) break;
        for (const Gate in : gates_[to]) {
          if (!in.exists()) break;
          least = std::min(least, out.steps() + between(out.row(), in.row()) + in.steps());
        }
      }
      return least;
    });
  }

 private:
  // A row of the table, and the steps to its word within the cell.
  struct Gate {
    std::uint32_t bits = 0xFFFFFFFF;

    [[nodiscard]] bool exists() const { return bits != Gate{}.bits; }
    [[nodiscard]] std::uint32_t row() const { return bits >> 8U; }
    [[nodiscard]] std::uint32_t steps() const { return bits & 0xFFU; }
  };
  using Gates = std::array<Gate, most_gates>;
  class GateFinder;

  ComponentIndex(const Adjacency& links, Buffer<Node> cells, std::span<Node> core, Job& job);

  CoreTable table_;
  Buffer<Node> cells_;   // By word. A core word is a cell to itself, and its own gate.
  Buffer<Gates> gates_;  // By word, nearest first.
};

}  // namespace wordladder::detail
