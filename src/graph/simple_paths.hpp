#pragma once

#include <span>
#include <vector>

#include "graph/adjacency.hpp"

namespace wordladder::detail {

// Of the `allowed` nodes, those on some path from one of `starts` to one of `goals` that keeps to
// allowed nodes and repeats none.
std::vector<bool> on_simple_paths(const Adjacency& links, const std::vector<bool>& allowed,
                                  std::span<const Node> starts, std::span<const Node> goals);

}  // namespace wordladder::detail
