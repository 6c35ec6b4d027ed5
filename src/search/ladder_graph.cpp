#include "search/ladder_graph.hpp"

#include <algorithm>
#include <cassert>
#include <limits>

namespace wordladder::detail {
namespace {

using Layers = std::vector<std::vector<Node>>;

// Keeps, of all that a search reached, the words on a shortest ladder. Each side knows the rung
// its words would stand on. Those next to the other side's frontier are on a ladder, and so is
// any word one rung further out that touches a word already kept.
class Pruner {
 public:
  Pruner(const Route& route, const LevelSearch& search, std::size_t steps,
         StampedMap<std::uint32_t>& rungs)
      : route_(route),
        links_(route.graph->links()),
        steps_(steps),
        rungs_(rungs),
        forward_(search.wave(Side::forward)),
        backward_(search.wave(Side::backward)) {
    rungs_.reset(std::size_t{links_.size()} + links_.hub_count());
    for (std::size_t level = forward_.first_level(); level <= forward_.last_level(); ++level) {
      place(forward_.level(level), level);
    }
    if (met_at_seeds()) return;
    for (std::size_t level = backward_.first_level(); level <= backward_.last_level(); ++level) {
      place(backward_.level(level), steps - level);
    }
  }

  // The layers of the ends are left empty.
  Layers layers() {
    Layers layers(steps_ + 1);
    std::size_t middle = forward_.last_level();
    if (met_at_seeds()) {
      for (const Node node : route_.to.neighbors) keep_if_on(middle, node, layers[middle]);
    } else if (middle == 0 ||
               (middle + 1 < steps_ && forward_.frontier().size() < backward_.frontier().size())) {
      ++middle;
      layers[middle] = spread(forward_.frontier(), middle);
    } else {
      layers[middle] = spread(backward_.frontier(), middle);
    }
    for (std::size_t rung = middle - 1; rung > 0; --rung)
      layers[rung] = spread(layers[rung + 1], rung);
    for (std::size_t rung = middle + 1; rung < steps_; ++rung) {
      layers[rung] = spread(layers[rung - 1], rung);
    }
    return layers;
  }

 private:
  static constexpr std::uint32_t kept = std::numeric_limits<std::uint32_t>::max();

  // Two unlisted ends with a neighbour in common.
  [[nodiscard]] bool met_at_seeds() const {
    return forward_.last_level() + backward_.last_level() == steps_;
  }

  void place(std::span<const Node> nodes, std::size_t rung) {
    for (const Node node : nodes) rungs_.set(node, static_cast<std::uint32_t>(rung));
  }

  void keep_if_on(std::size_t rung, Node node, std::vector<Node>& layer) {
    if (!rungs_.contains(node) || rungs_.at(node) != rung) return;
    rungs_.at(node) = kept;
    layer.push_back(node);
  }

  std::vector<Node> spread(std::span<const Node> nodes, std::size_t rung) {
    std::vector<Node> layer;
    const auto first_visit = [&](Hub hub) {
      const std::size_t key = std::size_t{links_.size()} + hub;
      if (rungs_.contains(key) && rungs_.at(key) == rung) return false;
      rungs_.set(key, static_cast<std::uint32_t>(rung));
      return true;
    };
    for (const Node node : nodes) {
      links_.for_each_neighbor(node, first_visit,
                               [&](Node neighbor) { keep_if_on(rung, neighbor, layer); });
    }
    return layer;
  }

  const Route& route_;
  const Adjacency& links_;
  std::size_t steps_;
  StampedMap<std::uint32_t>& rungs_;
  const Wave& forward_;
  const Wave& backward_;
};

}  // namespace

LadderGraph::LadderGraph(const Route& route, const LevelSearch& search, std::size_t steps,
                         const Grades& grades, StampedMap<std::uint32_t>& scratch) {
  assert(route.graph != nullptr);
  const WordSet& words = *route.words;
  Layers layers = steps < 2 ? Layers(steps + 1) : Pruner(route, search, steps, scratch).layers();
  layers.front() = {route.from.node};
  layers.back() = {route.to.node};

  std::vector<Node> nodes;
  layer_starts_.push_back(0);
  for (std::vector<Node>& layer : layers) {
    words.sort(layer);
    nodes.insert(nodes.end(), layer.begin(), layer.end());
    layer_starts_.push_back(static_cast<Id>(nodes.size()));
  }
  words_.reserve(nodes.size());
  grades_.reserve(nodes.size());
  for (const Node node : nodes) {
    const End& end = words_.empty() ? route.from : route.to;
    const Node number = node == no_node ? end.number : node;
    const bool is_end = words_.empty() || words_.size() + 1 == nodes.size();
    words_.push_back(is_end ? end.spelling(words) : words.spelling(number));
    grades_.push_back(number == no_node ? Grade{.common = false} : grades.of(words, number));
  }
  link(route.graph->links(), nodes, scratch);
}

void LadderGraph::link(const Adjacency& links, std::span<const Node> nodes,
                       StampedMap<std::uint32_t>& ids) {
  ids.reset(std::size_t{links.size()} + links.hub_count());
  for (Id id = 1; id < goal(); ++id) ids.set(nodes[id], id);

  next_.starts.push_back(0);
  for (std::size_t layer = 0; layer + 1 < layer_count(); ++layer) {
    link_layer(layer, links, nodes, ids);
  }
  next_.starts.push_back(next_.starts.back());
}

void LadderGraph::link_layer(std::size_t layer, const Adjacency& links, std::span<const Node> nodes,
                             StampedMap<std::uint32_t>& ids) {
  const Id first_next = layer_starts_[layer + 1];
  const Id last_next = layer_starts_[layer + 2];
  const auto gather = [&](std::span<const Node> neighbors, auto& found) {
    for (const Node node : neighbors) {
      if (!ids.contains(node)) continue;
      if (const Id id = ids.at(node); id >= first_next && id < last_next) found.push_back(id);
    }
  };
  const std::size_t first_run = runs_.size();
  const auto run_of = [&](Hub hub) {
    const std::size_t key = std::size_t{links.size()} + hub;
    if (!ids.contains(key) || ids.at(key) < first_run) {
      ids.set(key, static_cast<Id>(runs_.size()));
      gather(links.members(hub), runs_.emplace_back());
    }
    return size() + ids.at(key);
  };
  for (Id id = layer_starts_[layer]; id < first_next; ++id) {
    // A lone word, as each end is, touches all of the layer beside it.
    if (id == start || first_next == goal()) {
      for (Id next = first_next; next < last_next; ++next) next_.items.push_back(next);
    } else {
      gather(links.edges(nodes[id]), next_.items);
      for (const Hub hub : links.hubs(nodes[id])) next_.items.push_back(run_of(hub));
    }
    next_.starts.push_back(static_cast<std::uint32_t>(next_.items.size()));
  }
}

void LadderGraph::successors(Id id, std::vector<Id>& found) const {
  found.clear();
  for (const Id next : next_[id]) {
    if (next < size()) {
      found.push_back(next);
    } else {
      found.insert(found.end(), runs_[next - size()].begin(), runs_[next - size()].end());
    }
  }
  std::ranges::sort(found);
}

std::vector<std::uint64_t> LadderGraph::penalties_to_goal() const {
  return fold_from_goal<std::uint64_t>(
      0, std::numeric_limits<std::uint64_t>::max(),
      [](std::uint64_t& least, std::uint64_t penalty) { least = std::min(least, penalty); },
      [&](Id id, std::uint64_t& least) { least += grades_[id].penalty(); });
}

Ladder LadderGraph::best() const {
  const std::vector<std::uint64_t> penalties = penalties_to_goal();
  Ladder ladder;
  ladder.reserve(layer_count());
  ladder.push_back(word(start));
  std::vector<Id> choices;
  for (Id id = start; id != goal();) {
    successors(id, choices);
    id = *std::ranges::min_element(choices, {}, [&](Id next) { return penalties[next]; });
    ladder.push_back(word(id));
  }
  return ladder;
}

std::vector<std::string> LadderGraph::ranked_first_steps() const {
  const std::vector<std::uint64_t> penalties = penalties_to_goal();
  std::vector<Id> choices;
  successors(start, choices);
  std::ranges::stable_sort(choices, {}, [&](Id next) { return penalties[next]; });
  std::vector<std::string> ranked;
  ranked.reserve(choices.size());
  for (const Id id : choices) ranked.push_back(word(id));
  return ranked;
}

}  // namespace wordladder::detail
