// Breadth-first search (Moore, 1959) and its two-ended form (Pohl, 1971).
//
// On word graphs the cost is not memory but mispredicted branches: how many neighbours a word
// has, and whether each is new. So a level is expanded in two loops that have neither. The first
// copies lists of neighbours in whole blocks; the second keeps the new ones by arithmetic.

#include "graph/level_search.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace wordladder::detail {
namespace {

// Candidates gathered between looks at whether the sides have met.
constexpr std::size_t batch_size = 256;

constexpr Side other(Side side) { return side == Side::forward ? Side::backward : Side::forward; }

}  // namespace

void LevelSearch::reset(const Adjacency& links, const Passable* passable) {
  links_ = &links;
  passable_ = passable;
  const std::size_t marks = std::size_t{links.size()} + links.hub_count();
  if (marks_.size() < marks || generation_ == 127) {
    marks_.assign(std::max(marks, marks_.size()), Mark{});
    generation_ = 0;
  }
  ++generation_;
  for (Wave* wave : {&forward_, &backward_}) {
    ensure_scratch(wave->queue_, std::size_t{links.size()} + 1);
    ensure_scratch(wave->starts_, std::size_t{links.size()} + 2);
  }
  ensure_scratch(candidates_, batch_size + links.longest_edge_list() + Adjacency::overrun);
  ensure_scratch(turns_, std::size_t{links.size()} + 1);
  turn_count_ = 0;
}

LevelSearch::Mark LevelSearch::mark_of(Side side) const {
  return static_cast<Mark>(2 * generation_ + static_cast<int>(side));
}

std::span<const Node> LevelSearch::passable_among(std::span<const Node> nodes, Mark seen) {
  passed_.clear();
  for (const Node node : nodes) {
    if (marks_[node] != seen && (*passable_)(node)) passed_.push_back(node);
  }
  return passed_;
}

// Queues the nodes that are new to this side, and says whether the other side has seen any.
bool LevelSearch::admit(Wave& wave, Side side, std::span<const Node> nodes) {
  const Mark mine = mark_of(side);
  const Mark theirs = mark_of(other(side));
  if (passable_ != nullptr) [[unlikely]]
    nodes = passable_among(nodes, mine);
  Mark* const marks = marks_.data();
  Node* end = wave.queue_.data() + wave.size_;
  unsigned met = 0;
  for (const Node node : nodes) {
    const Mark mark = marks[node];
    marks[node] = mine;
    assert(end < wave.queue_.data() + wave.queue_.size() &&
           "a word that is not new needs a slot too");
    *end = node;
    end += mark != mine ? 1 : 0;
    met |= mark == theirs ? 1U : 0U;
  }
  wave.size_ = static_cast<std::size_t>(end - wave.queue_.data());
  return met != 0;
}

bool LevelSearch::seed(Side side, Seeds seeds) {
  Wave& wave = side == Side::forward ? forward_ : backward_;
  wave.size_ = wave.levels_ = wave.starts_[0] = 0;
  wave.first_level_ = seeds.level;
  const bool met = admit(wave, side, seeds.nodes);
  wave.close_level();
  return met;
}

LevelSearch::Outcome LevelSearch::expand(Side side, bool whole_level) {
  turns_[turn_count_++] = side;
  Wave& wave = side == Side::forward ? forward_ : backward_;
  const std::span<const Node> frontier = wave.frontier();
  const std::uint32_t* const starts = links_->edge_lists().starts.data();
  const Node* const edges = links_->edge_lists().items.data();
  Node* const candidates = candidates_.data();

  bool met = false;
  for (auto next = frontier.begin(); next != frontier.end() && (whole_level || !met);) {
    Node* end = candidates;
    for (; next != frontier.end() && end < candidates + batch_size; ++next) {
      const Node* const list = edges + starts[*next];
      const std::size_t size = starts[*next + 1] - starts[*next];
      assert(starts[*next + 1] + Adjacency::overrun <= links_->edge_lists().items.size());
      assert(end + size + Adjacency::overrun <= candidates + candidates_.size());
      std::memcpy(end, list, Adjacency::overrun * sizeof(Node));
      for (std::size_t at = Adjacency::overrun; at < size; at += Adjacency::overrun) {
        std::memcpy(end + at, list + at, Adjacency::overrun * sizeof(Node));
      }
      end += size;
    }
    met = admit(wave, side, {candidates, end}) || met;
  }

  if (links_->hub_count() > 0) {
    for (auto next = frontier.begin(); next != frontier.end() && (whole_level || !met); ++next) {
      for (const Hub hub : links_->hubs(*next)) {
        if (std::exchange(marks_[links_->size() + hub], mark_of(side)) == mark_of(side)) continue;
        met = admit(wave, side, links_->members(hub)) || met;
      }
    }
  }

  if (met) return Outcome::met;
  if (wave.unfinished().empty()) return Outcome::exhausted;
  wave.close_level();
  return Outcome::grew;
}

// The plainest form: one queue, and each word's distance written down as it is found.
LevelSearch::Outcome LevelSearch::search_by_distance() {
  Wave& wave = forward_;
  distances_.reset(std::size_t{links_->size()} + links_->hub_count());
  for (const Node node : wave.frontier()) distances_.set(node, 0);
  turns_[turn_count_++] = Side::forward;

  bool met = false;
  for (std::size_t head = 0; head < wave.size_ && !met; ++head) {
    const Node node = wave.queue_[head];
    const std::uint32_t distance = distances_.at(node);
    if (distance == wave.levels_) {
      wave.close_level();
      turns_[turn_count_++] = Side::forward;
    }
    links_->for_each_neighbor(
        node, [&](Hub hub) { return distances_.insert(links_->size() + hub, distance); },
        [&](Node neighbor) {
          if (met || !distances_.insert(neighbor, distance + 1)) return;
          wave.queue_[wave.size_++] = neighbor;
          met = marks_[neighbor] == mark_of(Side::backward);
        });
  }
  return met ? Outcome::met : Outcome::exhausted;
}

std::optional<std::size_t> LevelSearch::steps(const Adjacency& links, Seeds from, Seeds to,
                                              Algorithm algorithm, bool whole_levels,
                                              const Passable* passable) {
  assert(passable == nullptr || algorithm != Algorithm::bfs);
  reset(links, passable);
  seed(Side::forward, from);
  if (seed(Side::backward, to)) return from.level + to.level;

  Outcome outcome = algorithm == Algorithm::bfs ? search_by_distance() : Outcome::grew;
  while (outcome == Outcome::grew) {
    const bool backward = algorithm == Algorithm::bidirectional &&
                          backward_.frontier().size() < forward_.frontier().size();
    outcome = expand(backward ? Side::backward : Side::forward, whole_levels);
  }
  if (outcome == Outcome::exhausted) return {};
  return forward_.last_level() + backward_.last_level() + 1;
}

const Wave& LevelSearch::flood(const Adjacency& links, Seeds from, std::size_t max_level) {
  reset(links, nullptr);
  seed(Side::forward, from);
  while (forward_.last_level() < max_level && expand(Side::forward, true) == Outcome::grew) {
  }
  return forward_;
}

}  // namespace wordladder::detail
