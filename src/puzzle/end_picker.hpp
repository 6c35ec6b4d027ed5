#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "puzzle/fair_pairs.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

struct PickedEnds {
  std::vector<std::pair<Node, Node>> pairs;
  bool gave_up = false;  // If short and not set, the list holds no larger pack.
};

// Picks up to `count` fair pairs, using no word twice, except for `goal` if that is a node.
PickedEnds pick_ends(const DictionaryState& dictionary, const Graph& graph,
                     const FairPairs::Rules& rules, Node goal, std::size_t count,
                     std::uint64_t patience, Random& random, Job& job);

}  // namespace wordladder::detail
