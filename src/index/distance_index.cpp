#include "index/distance_index.hpp"

#include <algorithm>

namespace wordladder::detail {

std::optional<DistanceIndex> DistanceIndex::build(const Graph& graph, const Budget& budget,
                                                  CellLimits limits) {
  const std::uint64_t numbering = std::uint64_t{graph.size()} * 3 * sizeof(Node);
  return budget.spend(SpellingMap::bytes_for(graph.words()) + numbering,
                      [&] { return DistanceIndex(graph, budget, limits); });
}

DistanceIndex::DistanceIndex(const Graph& graph, const Budget& budget, CellLimits limits)
    : budget_(budget),
      limits_(limits),
      spellings_(graph.words()),
      cutter_(graph),
      components_(graph.size()) {
  const Buffer<Node> sizes = graph.component_sizes();
  const auto is_large = [&](Node size) { return size > limits.words; };
  large_ = std::vector<Large>(static_cast<std::size_t>(std::ranges::count_if(sizes, is_large)));
  std::uint32_t next_large = 0;
  auto next_small = static_cast<std::uint32_t>(large_.size());
  for (Node node = 0; node < graph.size(); ++node) {
    if (graph.component(node) != node) {
      components_[node] = components_[graph.component(node)];
    } else if (is_large(sizes[node])) {
      large_[next_large].nodes = cutter_.number(node);
      components_[node] = next_large++;
    } else {
      components_[node] = next_small++;
    }
  }
}

void DistanceIndex::prepare(Node node, unsigned threads, const ProgressCallback& progress) const {
  if (components_[node] >= large_.size()) return;
  const Large& component = large_[components_[node]];
  if (component.index.if_built() != nullptr) return;
  Job job(threads, progress);
  job.begin("indexing distances", 0);
  component.index.get(
      [&] {
        return ComponentIndex::build(cutter_.links_among(component.nodes), limits_, budget_, job);
      },
      &job);
}

const ComponentIndex* DistanceIndex::index_of(Node node) const {
  if (components_[node] >= large_.size()) return nullptr;
  const std::optional<ComponentIndex>* const index = large_[components_[node]].index.if_built();
  return index != nullptr && index->has_value() ? &**index : nullptr;
}

bool DistanceIndex::covers(Node node) const {
  return components_[node] >= large_.size() || index_of(node) != nullptr;
}

[[gnu::always_inline]] inline std::size_t DistanceIndex::steps_in_component(Node from,
                                                                            Node to) const {
  if (from == to) return 0;
  const ComponentIndex* const index = index_of(from);
  const Node start = cutter_.number_of(from);
  const Node goal = cutter_.number_of(to);
  return index == nullptr || index->share_cell(start, goal) ? unknown : index->steps(start, goal);
}

std::size_t DistanceIndex::length(std::string_view from, std::string_view to) const {
  const Node start = spellings_.find(from);
  const Node goal = spellings_.find(to);
  if (start == no_node || goal == no_node) return unknown;
  if (components_[start] != components_[goal]) return 0;
  const std::size_t steps = steps_in_component(start, goal);
  return steps == unknown ? unknown : steps + 1;
}

std::size_t DistanceIndex::steps(Seeds from, Seeds to) const {
  // Beside a large clique, an unlisted end has so many neighbours that a search is quicker.
  constexpr std::uint64_t most_pairs = 256;
  if (std::uint64_t{from.nodes.size()} * to.nodes.size() > most_pairs) return unknown;
  std::size_t least = unknown;
  for (const Node start : from.nodes) {
    for (const Node goal : to.nodes) {
      if (components_[start] != components_[goal]) continue;
      const std::size_t between = steps_in_component(start, goal);
      if (between == unknown) return unknown;
      least = std::min(least, from.level + between + to.level);
    }
  }
  return least;
}

}  // namespace wordladder::detail
