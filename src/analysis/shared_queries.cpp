#include "analysis/shared_queries.hpp"

#include <algorithm>
#include <utility>

#include "graph/many_sources.hpp"

namespace wordladder::detail {
namespace {

std::size_t length_of(const Adjacency& links, const Query& query, LevelSearch& search) {
  return search.steps(links, {{&query.from, 1}}, {{&query.to, 1}}).value_or(0) + 1;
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

// What the probes showed of a query. Costs are counted in words touched.
struct Usual {
  std::uint64_t cost;
  std::uint64_t length;
};

// A search from many sources costs at least this, for each word of the component.
constexpr std::uint64_t least_pass_cost = 16;

// Answers the queries of one group of sources. The `from` of each is a place in the group.
class GroupSearch {
 public:
  GroupSearch(const Adjacency& links, Usual usual, std::span<std::size_t> lengths)
      : links_(links), usual_(usual), lengths_(lengths) {}

  void answer(std::span<const Node> sources, std::vector<Query> queries) {
    // A shared search visits a word at each level from its first source's arrival to its last's.
    // The last source is the furthest from the first, around which the others lie.
    const std::uint64_t spread =
        2 * one_.steps(links_, {sources.first(1)}, {sources.last(1)}).value_or(0);
    const std::uint64_t together =
        std::max(least_pass_cost, spread) * links_.size() + queries.size() * usual_.length / 4;
    std::vector<std::size_t> counts(sources.size());
    for (const Query& query : queries) ++counts[query.from];
    std::uint64_t apart = 0;
    for (const std::size_t count : counts) apart += std::min(count * usual_.cost, flood_cost());
    if (together < apart) {
      answer_together(sources, std::move(queries));
      return;
    }
    std::ranges::sort(queries, {}, &Query::from);
    std::span<const Query> rest = queries;
    for (std::size_t place = 0; place < sources.size(); rest = rest.subspan(counts[place++]))
      answer_from(sources[place], rest.first(counts[place]));
  }

 private:
  [[nodiscard]] std::uint64_t flood_cost() const { return 2 * std::uint64_t{links_.size()}; }

  void answer_together(std::span<const Node> sources, std::vector<Query> open) {
    many_.start(links_, sources);
    for (std::size_t length = 2; !open.empty(); ++length) {
      many_.step();
      std::erase_if(open, [&](const Query& query) {
        if (!many_.reached(query.to).has(query.from)) return false;
        lengths_[query.index] = length;
        return true;
      });
    }
  }

  void answer_from(Node source, std::span<const Query> queries) {
    if (queries.size() * usual_.cost <= flood_cost()) {
      for (const Query& query : queries)
        lengths_[query.index] = length_of(links_, {source, query.to, query.index}, one_);
      return;
    }
    levels_.resize(links_.size());
    const Wave& wave = one_.flood(links_, {{&source, 1}});
    for (std::uint32_t level = 0; level <= wave.last_level(); ++level) {
      for (const Node node : wave.level(level)) levels_[node] = level;
    }
    for (const Query& query : queries) lengths_[query.index] = levels_[query.to] + 1;
  }

  const Adjacency& links_;
  Usual usual_;
  std::span<std::size_t> lengths_;
  LevelSearch one_;
  ManySources many_;
  std::vector<std::uint32_t> levels_;
};

// `queries` are in the numbering of `links`.
void answer_in_groups(const Adjacency& links, std::span<const Query> queries, Usual usual,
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

  std::vector<std::optional<GroupSearch>> searches(job.threads());
  job.parallel_for(groups.size(), [&](std::size_t group, unsigned worker) {
    if (!searches[worker]) searches[worker].emplace(links, usual, lengths);
    const std::size_t count = waiting[group].size();
    searches[worker]->answer(groups[group], std::move(waiting[group]));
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
      lengths[query.index] = length_of(graph.links(), query, searches[worker]);
    job.advance(some.size());
  });
}

void answer_in_component(const Graph& graph, std::span<Query> queries,
                         std::span<LevelSearch> searches, std::span<std::size_t> lengths,
                         Job& job) {
  const std::size_t probes = std::min<std::size_t>(32, queries.size());
  std::uint64_t touched = 0;
  std::uint64_t rungs = 0;
  for (const Query& query : queries.first(probes)) {
    lengths[query.index] = length_of(graph.links(), query, searches[0]);
    rungs += lengths[query.index];
    touched += searches[0].wave(Side::forward).reached().size() +
               searches[0].wave(Side::backward).reached().size();
  }
  job.advance(probes);
  queries = queries.subspan(probes);

  // Steps go both ways, so the searches start from whichever end has fewer distinct words.
  const std::size_t starts = distinct_ends(queries, &Query::from, graph.size()).size();
  const std::size_t goals = distinct_ends(queries, &Query::to, graph.size()).size();
  const std::uint64_t passes = std::min(starts, goals) / ManySources::width + 1;
  const Node root = queries.empty() ? 0 : graph.component(queries[0].from);
  const std::uint64_t cost_together = passes * least_pass_cost * graph.component_sizes()[root];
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
  answer_in_groups(component.links, queries, {touched / probes, rungs / probes}, lengths, job);
}

}  // namespace wordladder::detail
