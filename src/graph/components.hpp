#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace wordladder::detail {

// One connected component as a graph of its own, numbered in search order, so that neighbours
// lie close together in memory.
struct Component {
  Buffer<Node> nodes;  // The whole graph's number for each of its own.
  Adjacency links;
};

// Cuts components out of a graph. Threads may share it if they cut different components.
class ComponentCutter {
 public:
  explicit ComponentCutter(const Graph& graph)
      : graph_(graph), numbers_(graph.size(), no_node), hubs_seen_(graph.links().hub_count(), 0) {}

  // Each component can be cut once.
  Component cut(Node root);
  // The two halves of a cut. The second can be repeated.
  Buffer<Node> number(Node root);
  [[nodiscard]] Adjacency links_among(std::span<const Node> nodes) const {
    return graph_.links().restricted_to(nodes, numbers_);
  }

  // A word's number within its component, once that is cut.
  [[nodiscard]] Node number_of(Node node) const { return numbers_[node]; }

 private:
  const Graph& graph_;
  Buffer<Node> numbers_;
  Buffer<std::uint8_t> hubs_seen_;
};

struct ComponentSize {
  Node root;
  Node size;
};

// The components of two or more words, largest first, then by root.
std::vector<ComponentSize> components_by_size(const Graph& graph);

}  // namespace wordladder::detail
