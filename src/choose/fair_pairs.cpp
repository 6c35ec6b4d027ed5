// One plain search over all accepted words gives each its level. A second goes down those levels
// through common words only, and so touches few of them.

#include "choose/fair_pairs.hpp"

#include <algorithm>

namespace wordladder::detail {

FairPairs::FairPairs(const DictionaryState& dictionary, const Graph& graph, const Rules& rules)
    : graph_(graph),
      rules_(rules),
      roles_(graph.size()),
      reach_bounds_(graph.size(), far),
      levels_(graph.size(), far) {
  for (Node node = 0; node < graph.size(); ++node) {
    const Grade grade = dictionary.grades().of(graph.words(), node);
    roles_[node] = {grade.rarity, grade.common, grade.common && has_length(node)};
  }
}

bool FairPairs::has_length(Node node) const {
  const WordSet& words = graph_.words();
  return !words.is_left_out(node) && words.part_of(node).table->length() == rules_.length;
}

void FairPairs::set_ends(std::span<const Node> ends) {
  for (Role& role : roles_) role.end = false;
  for (const Node node : ends) roles_[node].end = has_length(node);
}

// Returns the last level.
std::uint32_t FairPairs::find_levels(Node start, std::size_t par) {
  for (const Node node : search_.wave(Side::forward).reached()) levels_[node] = far;
  const Wave& wave = search_.flood(graph_.links(), {{&start, 1}}, par);
  const auto depth = static_cast<std::uint32_t>(wave.last_level());
  for (std::uint32_t level = 0; level <= depth; ++level) {
    for (const Node node : wave.level(level)) {
      levels_[node] = level;
      work_ += graph_.links().edges(node).size() + 1;
    }
  }
  work_ += graph_.size() / 1024;
  return depth;
}

// No way to an end is longer than that through the centre.
void FairPairs::survey_from(Node centre) {
  find_levels(centre, graph_.size());
  const std::span<const Node> reached = search_.wave(Side::forward).reached();
  std::uint32_t beyond = 0;
  for (const Node node : reached) beyond = can_be_end(node) ? levels_[node] : beyond;
  for (const Node node : reached)
    reach_bounds_[node] = std::min(reach_bounds_[node], levels_[node] + beyond);
}

bool FairPairs::has_one_way_in(Node node, std::uint32_t level) {
  const auto count_ways = [&](std::span<const Node> nodes) {
    return static_cast<std::size_t>(
        std::ranges::count(nodes, level - 1, [&](Node other) { return levels_[other]; }));
  };
  const Adjacency& links = graph_.links();
  std::size_t ways = count_ways(links.edges(node));
  for (const Hub hub : links.hubs(node)) {
    if (!hub_ways_in_.contains(hub)) hub_ways_in_.set(hub, count_ways(links.members(hub)));
    ways += hub_ways_in_.at(hub);
  }
  return ways == 1;
}

void FairPairs::advance(std::uint32_t level) {
  // Commonest first, so the first ladder to reach a word is its best.
  std::ranges::sort(frontier_);
  next_frontier_.clear();
  hub_ways_in_.reset(graph_.links().hub_count());
  const auto enter = [&](Hub hub) {
    const bool first = entered_hubs_.insert(hub, true);
    work_ += first ? graph_.links().members(hub).size() : 1;
    return first;
  };
  for (const Reach& reach : frontier_) {
    if (level > 1 && !can_be_rung(reach.node)) continue;
    graph_.links().for_each_neighbor(reach.node, enter, [&](Node next) {
      if (levels_[next] != level || !(can_be_rung(next) || can_be_end(next))) return;
      if (!previous_.insert(next, reach.node)) return;
      if (rules_.unique && !has_one_way_in(next, level)) return;
      next_frontier_.push_back({reach.rarity + roles_[next].rarity, next});
    });
  }
  frontier_.swap(next_frontier_);
}

std::span<const FairPairs::Partner> FairPairs::partners(Node start, std::size_t par) {
  partners_.clear();
  if (reach(start) < rules_.min_par || graph_.links().degree(start) == 0) return {};
  const std::uint32_t depth = find_levels(start, par);
  if (depth < rules_.min_par) return {};

  previous_.reset(graph_.size());
  previous_.set(start, no_node);
  entered_hubs_.reset(graph_.links().hub_count());
  frontier_.assign(1, {0, start});
  for (std::uint32_t level = 1; level <= depth && !frontier_.empty(); ++level) {
    advance(level);
    for (const Reach& reach : frontier_) {
      if (level >= rules_.min_par && can_be_end(reach.node))
        partners_.push_back({reach.node, level});
    }
  }
  return partners_;
}

}  // namespace wordladder::detail
