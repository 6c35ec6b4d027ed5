#include "analysis/shared_queries.hpp"

#include <algorithm>
#include <utility>

#include "graph/many_sources.hpp"

namespace wordladder::detail {
namespace {

std::size_t length_of(const Graph& graph, const Query& query, LevelSearch& search) {
  return search.steps(graph.links(), {{&query.from, 1}}, {{&query.to, 1}}).value_or(0) + 1;
}

std::vector<Node> distinct_ends(std::span<const Query> queries, Node Query::* end, Node size) {
  std::vector<bool> used(size);
  for (const Query& query : queries) used[query.*end] = true;
  std::vector<Node> nodes;
  for (Node node = 0; node < size; ++node) {
    if (used[node]) nodes.push_back(node);
  }
  return nodes;
}

// `queries` are in the numbering of `links`.
void answer_together(const Adjacency& links, std::span<const Query> queries,
                     std::span<std::size_t> lengths, Job& job) {
  const auto groups = group_sources(links, distinct_ends(queries, &Query::from, links.size()), job);
  std::vector<std::uint32_t> seats(links.size());  // Group times width, plus place in the group.
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (std::size_t place = 0; place < groups[group].size(); ++place) {
      seats[groups[group][place]] = static_cast<std::uint32_t>(group * ManySources::width + place);
    }
  }
  std::vector<std::vector<Query>> waiting(groups.size());
  for (const Query& query : queries) {
    const std::uint32_t seat = seats[query.from];
    waiting[seat / ManySources::width].push_back(
        {static_cast<Node>(seat % ManySources::width), query.to, query.index});
  }

  std::vector<ManySources> searches(job.threads());
  job.parallel_for(groups.size(), [&](std::size_t group, unsigned worker) {
    ManySources& search = searches[worker];
    std::vector<Query> open = std::move(waiting[group]);
    const std::size_t count = open.size();
    search.start(links, groups[group]);
    for (std::size_t length = 2; !open.empty(); ++length) {
      search.step();
      std::erase_if(open, [&](const Query& query) {
        if (!search.reached(query.to).has(query.from)) return false;
        lengths[query.index] = length;
        return true;
      });
    }
    job.advance(count);
  });
}

}  // namespace

void answer_singly(const Graph& graph, std::span<const Query> queries,
                   std::span<LevelSearch> searches, std::span<std::size_t> lengths, Job& job) {
  constexpr std::size_t slice = 128;
  job.parallel_for((queries.size() + slice - 1) / slice, [&](std::size_t index, unsigned worker) {
    const auto some =
        queries.subspan(index * slice, std::min(slice, queries.size() - index * slice));
    for (const Query& query : some)
      lengths[query.index] = length_of(graph, query, searches[worker]);
    job.advance(some.size());
  });
}

void answer_in_component(const Graph& graph, std::span<Query> queries,
                         std::span<LevelSearch> searches, std::span<std::size_t> lengths,
                         Job& job) {
  const std::size_t probes = std::min<std::size_t>(32, queries.size());
  std::uint64_t touched = 0;
  for (const Query& query : queries.first(probes)) {
    lengths[query.index] = length_of(graph, query, searches[0]);
    touched += searches[0].wave(Side::forward).reached().size() +
               searches[0].wave(Side::backward).reached().size();
  }
  job.advance(probes);
  queries = queries.subspan(probes);

  // Steps go both ways, so the searches start from whichever end has fewer distinct words.
  const std::size_t starts = distinct_ends(queries, &Query::from, graph.size()).size();
  const std::size_t goals = distinct_ends(queries, &Query::to, graph.size()).size();
  const std::uint64_t passes = std::min(starts, goals) / ManySources::width + 1;
  constexpr std::uint64_t pass_cost_in_touches = 16;  // For each word of the component.
  const Node root = queries.empty() ? 0 : graph.component(queries[0].from);
  const std::uint64_t cost_together = passes * pass_cost_in_touches * graph.component_sizes()[root];
  if (queries.empty() || touched * queries.size() / probes <= cost_together) {
    answer_singly(graph, queries, searches, lengths, job);
    return;
  }

  ComponentCutter cutter(graph);
  const Component component = cutter.cut(root);
  for (Query& query : queries) {
    if (goals < starts) std::swap(query.from, query.to);
    query = {cutter.number_of(query.from), cutter.number_of(query.to), query.index};
  }
  answer_together(component.links, queries, lengths, job);
}

}  // namespace wordladder::detail
