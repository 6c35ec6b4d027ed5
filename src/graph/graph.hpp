#pragma once

#include <cstdint>

#include "graph/adjacency.hpp"
#include "moves/move_set.hpp"

namespace wordladder::detail {

// A set of words, the steps between them, and their connected components.
class Graph {
 public:
  // `words` must outlive the graph.
  Graph(const WordSet& words, const MoveSet& moves, Job& job);

  [[nodiscard]] const WordSet& words() const { return *words_; }
  [[nodiscard]] const Adjacency& links() const { return links_; }
  [[nodiscard]] Node size() const { return links_.size(); }

  // The lowest node of the component, which serves as its name.
  [[nodiscard]] Node component(Node node) const { return components_[node]; }

  // For each node, the size of the component it names, or 0.
  [[nodiscard]] Buffer<Node> component_sizes() const;

 private:
  const WordSet* words_;
  Adjacency links_;
  Buffer<Node> components_;
};

}  // namespace wordladder::detail
