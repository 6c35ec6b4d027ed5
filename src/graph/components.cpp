#include "graph/components.hpp"

#include <algorithm>
#include <utility>

namespace wordladder::detail {

Buffer<Node> ComponentCutter::number(Node root) {
  Buffer<Node> nodes;
  const auto reach = [&](Node node) {
    if (numbers_[node] != no_node) return;
    numbers_[node] = static_cast<Node>(nodes.size());
    nodes.push_back(node);
  };
  reach(root);
  for (std::size_t next = 0; next != nodes.size();) {
    graph_.links().for_each_neighbor(
        nodes[next++], [&](Hub hub) { return std::exchange(hubs_seen_[hub], 1) == 0; }, reach);
  }
  return nodes;
}

Component ComponentCutter::cut(Node root) {
  Component component{number(root), {}};
  component.links = links_among(component.nodes);
  return component;
}

std::vector<ComponentSize> components_by_size(const Graph& graph) {
  const Buffer<Node> sizes = graph.component_sizes();
  std::vector<ComponentSize> components;
  for (Node root = 0; root < graph.size(); ++root) {
    if (sizes[root] > 1) components.push_back({root, sizes[root]});
  }
  std::ranges::stable_sort(components, std::greater{}, &ComponentSize::size);
  return components;
}

}  // namespace wordladder::detail
