#include "puzzle/fair_pairs.hpp"

#include <algorithm>

namespace wordladder::detail {

void FairPairs::Reach::absorb(const Reach& other, Node through) {
  ladders = std::min(2U, ladders + other.ladders);
  if (other.rarity >= rarity) return;
  rarity = other.rarity;
  previous = through;
}

FairPairs::FairPairs(const DictionaryState& dictionary, const Graph& graph, const Rules& rules)
    : graph_(graph), rules_(rules), grades_(graph.size()), reach_bounds_(graph.size(), unfair) {
  for (Node node = 0; node < graph.size(); ++node) {
    grades_[node] = dictionary.grades().of(graph.words(), node);
  }
}

bool FairPairs::can_be_end(Node node) const {
  const WordSet& words = graph_.words();
  return grades_[node].common && !words.is_avoided(node) &&
         words.part_of(node).table->length() == rules_.length;
}

FairPairs::Reach FairPairs::reach_from_level_before(Node node, std::uint32_t level) {
  const Adjacency& links = graph_.links();
  const auto gather = [&](std::span<const Node> nodes) {
    Reach total{level, 0, unfair};
    for (const Node other : nodes) {
      if (reaches_.contains(other) && reaches_.at(other).level + 1 == level) {
        total.absorb(reaches_.at(other), other);
      }
    }
    work_ += nodes.size() + 1;
    return total;
  };
  Reach reach = gather(links.edges(node));
  for (const Hub hub : links.hubs(node)) {
    const std::size_t key = std::size_t{links.size()} + hub;
    if (!reaches_.contains(key) || reaches_.at(key).level != level) {
      reaches_.set(key, gather(links.members(hub)));
    }
    reach.absorb(reaches_.at(key), reaches_.at(key).previous);
  }
  return reach;
}

std::span<const FairPairs::Partner> FairPairs::partners(Node start) {
  partners_.clear();
  const Adjacency& links = graph_.links();
  if (reach_bounds_[start] < rules_.min_par || links.degree(start) == 0) return {};
  const Wave& wave = search_.flood(links, {{&start, 1}}, rules_.max_par);
  const auto depth = static_cast<std::uint32_t>(wave.last_level());
  work_ += wave.reached().size() + links.size() / 1024;

  // The whole component was seen, so an impossible par is ruled out for others in it too.
  for (std::uint32_t level = 0; depth + level < rules_.min_par && level <= depth; ++level) {
    for (const Node node : wave.level(level)) reach_bounds_[node] = depth + level;
  }
  if (depth < rules_.min_par) return {};

  reaches_.reset(std::size_t{links.size()} + links.hub_count());
  reaches_.set(start, {0, 1, grades_[start].rarity});
  bool any_fair = true;
  for (std::uint32_t level = 1; level <= depth && any_fair; ++level) {
    any_fair = false;
    for (const Node node : wave.level(level)) {
      Reach reach{level, 2, unfair};
      if (grades_[node].common || rules_.unique) reach = reach_from_level_before(node, level);
      const bool fair = grades_[node].common && reach.rarity != unfair;
      reach.rarity = fair ? std::min(unfair - 1, reach.rarity + grades_[node].rarity) : unfair;
      reaches_.set(node, reach);
      if (!fair || (rules_.unique && reach.ladders > 1)) continue;
      any_fair = true;
      if (level >= rules_.min_par && can_be_end(node)) partners_.push_back({node, level});
    }
  }
  return partners_;
}

}  // namespace wordladder::detail
