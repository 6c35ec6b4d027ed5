#include <algorithm>
#include <wordladder/analysis.hpp>

#include "dictionary/dictionary_state.hpp"

namespace wordladder {

using namespace detail;

namespace {

Stats stats_of(const Graph& graph) {
  Stats found{.words = graph.words().accepted()};
  const Buffer<Node> sizes = graph.component_sizes();
  std::uint64_t degrees = 0;
  for (Node node = 0; node < graph.size(); ++node) {
    const std::uint64_t degree = graph.links().degree(node);
    degrees += degree;
    found.max_degree = std::max(found.max_degree, degree);
    found.isolated += degree == 0 ? 1U : 0U;
    found.components += sizes[node] > 0 ? 1U : 0U;
    found.largest_component = std::max<std::uint64_t>(found.largest_component, sizes[node]);
  }
  // A word that is left out is in the graph as an isolated node.
  const std::uint64_t left_out = graph.size() - found.words;
  found.isolated -= left_out;
  found.components -= left_out;
  found.largest_component = std::min(found.largest_component, found.words);
  found.edges = degrees / 2;
  return found;
}

}  // namespace

Stats stats(const Dictionary& dictionary, const AnalysisOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  const std::vector<const Graph*> graphs = state_of(dictionary).graphs(options.length, job);
  std::vector<Stats> parts(graphs.size());
  job.parallel_for(graphs.size(),
                   [&](std::size_t i, unsigned /*worker*/) { parts[i] = stats_of(*graphs[i]); });

  Stats total;
  for (const Stats& part : parts) {
    total.words += part.words;
    total.edges += part.edges;
    total.components += part.components;
    total.isolated += part.isolated;
    total.largest_component = std::max(total.largest_component, part.largest_component);
    total.max_degree = std::max(total.max_degree, part.max_degree);
  }
  return total;
}

Plain describe(const Stats& stats) {
  Plain fields;
  fields.set("words", stats.words).set("edges", stats.edges).set("components", stats.components);
  fields.set("isolated", stats.isolated).set("largest_component", stats.largest_component);
  fields.set("max_degree", stats.max_degree);
  return fields;
}

}  // namespace wordladder
