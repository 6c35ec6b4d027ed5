#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "graph/components.hpp"
#include "graph/level_search.hpp"

namespace wordladder::detail {

// Two different words of one component, and where their answer goes.
struct Query {
  Node from;
  Node to;
  std::uint32_t index;
};

// Sets lengths[query.index] for queries that all lie in one component. A few are answered one by
// one; what those cost decides, for each group of starts that lie close together, whether it is
// cheapest to search from all at once, once from each start, or once for each query.
void answer_in_component(const Graph& graph, std::span<Query> queries,
                         std::span<LevelSearch> searches, std::span<std::size_t> lengths, Job& job);

// The same for any connected pairs, one by one.
void answer_singly(const Graph& graph, std::span<const Query> queries,
                   std::span<LevelSearch> searches, std::span<std::size_t> lengths, Job& job);

}  // namespace wordladder::detail
