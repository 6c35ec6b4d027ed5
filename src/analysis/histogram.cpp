#include <algorithm>
#include <numeric>
#include <wordladder/analysis.hpp>

#include "dictionary/dictionary_state.hpp"
#include "graph/components.hpp"
#include "graph/many_sources.hpp"

namespace wordladder {

using namespace detail;

namespace {

using Histogram = std::vector<std::uint64_t>;

// Aligned so that two threads never write to one cache line.
struct alignas(64) Tally {
  ManySources search;
  Histogram ordered_pairs;

  void add(std::size_t steps, std::uint64_t pairs) {
    if (ordered_pairs.size() <= steps) ordered_pairs.resize(steps + 1);
    ordered_pairs[steps] += pairs;
  }

  void search_from(const Adjacency& links, std::span<const Node> sources) {
    search.start(links, sources);
    std::size_t steps = 0;
    for (std::uint64_t pairs = search.step(); pairs > 0; pairs = search.step()) add(++steps, pairs);
  }
};

std::vector<Node> every_node(const Adjacency& links) {
  std::vector<Node> nodes(links.size());
  std::iota(nodes.begin(), nodes.end(), Node{0});
  return nodes;
}

// A large component is shared between the threads; small ones go to one thread each.
void tally_graph(const Graph& graph, std::span<const ComponentSize> components,
                 std::vector<Tally>& tallies, Job& job) {
  ComponentCutter cutter(graph);
  for (; !components.empty() && components[0].size > ManySources::width;
       components = components.subspan(1)) {
    const Component component = cutter.cut(components[0].root);
    const auto groups = group_sources(component.links, every_node(component.links), job);
    job.parallel_for(groups.size(), [&](std::size_t group, unsigned worker) {
      tallies[worker].search_from(component.links, groups[group]);
      job.advance(std::uint64_t{component.links.size()} * groups[group].size());
    });
  }
  job.parallel_for(components.size(), [&](std::size_t index, unsigned worker) {
    const auto [root, size] = components[index];
    if (size == 2) {
      tallies[worker].add(1, 2);
    } else {
      const Component component = cutter.cut(root);
      tallies[worker].search_from(component.links, every_node(component.links));
    }
    job.advance(std::uint64_t{size} * size);
  });
}

}  // namespace

Histogram distance_histogram(const Dictionary& dictionary, const AnalysisOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  const std::vector<const Graph*> graphs = state_of(dictionary).graphs(options.length, job);
  std::vector<std::vector<ComponentSize>> components;
  std::uint64_t all_pairs = 0;
  for (const Graph* graph : graphs) {
    for (const ComponentSize& component : components.emplace_back(components_by_size(*graph))) {
      all_pairs += std::uint64_t{component.size} * component.size;
    }
  }

  job.begin("measuring distances", all_pairs);
  std::vector<Tally> tallies(job.threads());
  for (std::size_t i = 0; i < graphs.size(); ++i)
    tally_graph(*graphs[i], components[i], tallies, job);

  Histogram histogram(1);
  for (const Tally& tally : tallies) {
    histogram.resize(std::max(histogram.size(), tally.ordered_pairs.size()));
    for (std::size_t steps = 0; steps < tally.ordered_pairs.size(); ++steps) {
      histogram[steps] += tally.ordered_pairs[steps];
    }
  }
  for (std::uint64_t& pairs : histogram) pairs /= 2;
  return histogram;
}

Plain describe_histogram(const std::vector<std::uint64_t>& histogram) {
  Plain::Map pairs;
  for (std::size_t steps = 1; steps < histogram.size(); ++steps)
    pairs.push_back({steps, histogram[steps]});
  return pairs;
}

}  // namespace wordladder
