#pragma once

#include <cstddef>
#include <vector>

#include "graph/adjacency.hpp"

namespace wordladder::detail {

// Pairs off more nodes, re-pairing others where that helps, until `wanted` more pairs exist or no
// larger matching does. `mates[node]` is its partner or no_node; `partners` must be symmetric.
void grow_matching(const Lists& partners, std::vector<Node>& mates, std::size_t wanted);

}  // namespace wordladder::detail
