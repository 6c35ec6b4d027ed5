#include "graph/graph.hpp"

#include <algorithm>
#include <numeric>

namespace wordladder::detail {
namespace {

Cliques without_left_out(std::span<const Cliques> all, const WordSet& words) {
  Cliques kept;
  for_each_clique(all, [&](std::span<const Node> clique) {
    const std::size_t before = kept.members.size();
    for (const Node node : clique) {
      if (!words.is_left_out(node)) kept.members.push_back(node);
    }
    kept.sizes.push_back(static_cast<std::uint32_t>(kept.members.size() - before));
  });
  return kept;
}

// Union-find with splicing (Rem's algorithm). A parent is never above its child, so one
// ascending pass at the end points every node at its root.
Buffer<Node> label_components(Node size, std::span<const Cliques> cliques) {
  Buffer<Node> parents(size);
  std::iota(parents.begin(), parents.end(), Node{0});
  for_each_clique(cliques, [&](std::span<const Node> clique) {
    for (std::size_t i = 1; i < clique.size(); ++i) {
      for (Node a = clique[i], b = clique[0]; parents[a] != parents[b];) {
        if (parents[a] < parents[b]) std::swap(a, b);
        a = std::exchange(parents[a], parents[b]);
      }
    }
  });
  for (Node& parent : parents) parent = parents[parent];
  return parents;
}

}  // namespace

Graph::Graph(const WordSet& words, const MoveSet& moves, Job& job) : words_(&words) {
  std::vector<Cliques> cliques = moves.link(words, job);
  if (words.accepted() < words.size()) cliques = {without_left_out(cliques, words)};

  // Natural languages stay well inside this, and so get the faster plain edges throughout.
  const std::uint64_t edge_budget = 4 * words.letters() + (std::uint64_t{1} << 20U);
  Job alone;
  (words.size() < 100'000 ? alone : job)
      .parallel_for(2, [&](std::size_t task, unsigned /*worker*/) {
        if (task == 0) links_ = Adjacency(words.size(), cliques, edge_budget);
        if (task == 1) components_ = label_components(words.size(), cliques);
      });
}

Buffer<Node> Graph::component_sizes() const {
  Buffer<Node> sizes(size(), 0);
  for (const Node component : components_) ++sizes[component];
  return sizes;
}

}  // namespace wordladder::detail
