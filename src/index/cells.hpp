#pragma once

#include <cstddef>

#include "graph/adjacency.hpp"

namespace wordladder::detail {

// More gates would leave a smaller core, but a query waits on memory for each pair of them.
inline constexpr std::size_t most_gates = 4;

struct CellLimits {
  std::size_t words = 64;  // At most 255.
  std::size_t gates = most_gates;
};

// Splits the fringes of a graph into cells: connected pieces that touch no other cell and few words
// of the rest, the core. Returns for each word the word that names its cell, or no_node in the
// core.
Buffer<Node> find_cells(const Adjacency& links, CellLimits limits, Job& job);

}  // namespace wordladder::detail
