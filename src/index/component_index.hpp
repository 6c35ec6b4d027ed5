// A word graph is a dense core with thin fringes. The core gets a table of steps, and every other
// word its gates: the few core words by which it can leave its cell. A ladder between two cells
// passes a gate of each end, so its steps are the least of steps + table + steps. (This is transit
// node routing, from Bast, Funke, Sanders and Schultes, 2007, with cells to choose the nodes.)
#pragma once

#include <array>
#include <cstdint>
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

  // Empty for two words of one cell, whose ladder may pass no gate.
  [[nodiscard]] std::optional<std::size_t> steps(Node from, Node to) const;

 private:
  // The gate's row in the table, times 256, plus the steps to it within the cell.
  using Gate = std::uint32_t;
  static constexpr Gate no_gate = 0xFFFFFFFF;

  // A core word is a cell to itself, and its own gate.
  struct alignas(32) Exits {
    Node cell;
    std::array<Gate, most_gates> gates;  // Nearest first, and then no_gate.
  };
  class GateFinder;

  ComponentIndex(const Adjacency& links, std::span<const Node> cells, std::span<Node> core,
                 Job& job);

  CoreTable table_;
  Buffer<Exits> exits_;  // By word.
};

}  // namespace wordladder::detail
