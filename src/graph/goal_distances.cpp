// The goal's side of a bidirectional search is kept from one question to the next, so no word's
// distance is found twice. Filling in the whole graph at once would cost more than most games do,
// so that side grows a level only when looking out from the starts has cost as much as the level.

#include "graph/goal_distances.hpp"

#include <algorithm>
#include <utility>

namespace wordladder::detail {

GoalDistances::Ball::Ball(const Adjacency& links)
    : holds(std::size_t{links.size()} + links.hub_count()), words(std::size_t{links.size()} + 1) {}

void GoalDistances::Ball::restart(Seeds seeds) {
  std::uint8_t* const held = holds.data();
  for (const Node node : std::span(words.data(), size)) held[node] = 0;
  for (const Hub hub : std::exchange(hubs, {})) held[words.size() - 1 + hub] = 0;
  size = rim_start = 0;
  level = seeds.level;
  for (const Node node : seeds.nodes) {
    if (std::exchange(held[node], 1) == 0) words[size++] = node;
  }
}

void GoalDistances::Ball::grow(const Adjacency& links) {
  std::uint8_t* const held = holds.data();
  Node* end = &words[size];
  const auto enter = [&](Hub hub) {
    if (std::exchange(held[links.size() + hub], 1) != 0) return false;
    hubs.push_back(hub);
    return true;
  };
  // No branch could predict whether a word is new, so each is written, and only a new one kept.
  const auto reach = [&](Node next) {
    *end = next;
    end += 1 - std::exchange(held[next], 1);
  };
  for (const Node node : rim()) links.for_each_neighbor(node, enter, reach);
  rim_start = std::exchange(size, static_cast<std::size_t>(end - words.data()));
  ++level;
}

GoalDistances::GoalDistances(const Adjacency& links, Seeds goal)
    : links_(&links), goal_(links), start_(links), steps_(links.size()) {
  goal_.restart(goal);
  note_goal_rim();
}

void GoalDistances::note_goal_rim() {
  for (const Node node : goal_.rim()) steps_[node] = static_cast<std::uint32_t>(goal_.level);
}

bool GoalDistances::touches_goal_ball(Node node) const {
  unsigned held = 0;
  links_->for_each_neighbor(node, [&](Node next) { held |= goal_.holds[next]; });
  return held != 0;
}

std::optional<std::size_t> GoalDistances::steps_from(Seeds start, std::size_t at_most) {
  std::size_t nearest = SIZE_MAX;
  for (const Node node : start.nodes) {
    if (goal_.holds[node] != 0) nearest = std::min<std::size_t>(nearest, steps_[node]);
  }
  if (nearest != SIZE_MAX) return start.level + nearest;

  // The two balls share no word.
  for (start_.restart(start); !start_.rim().empty() && !goal_.rim().empty();) {
    const std::size_t least = start_.level + goal_.level + 1;
    if (least >= at_most) return at_most;
    rent_ += start_.rim().size();
    if (std::ranges::any_of(start_.rim(), [&](Node node) { return touches_goal_ball(node); }))
      return least;
    if (least + 1 == at_most) return at_most;
    if (goal_.rim().size() > rent_) {
      start_.grow(*links_);
    } else {
      goal_.grow(*links_);
      note_goal_rim();
      rent_ = 0;
    }
  }
  return {};
}

}  // namespace wordladder::detail
