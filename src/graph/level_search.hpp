#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>
#include <wordladder/searcher.hpp>

#include "graph/adjacency.hpp"
#include "support/buffer.hpp"
#include "support/stamped_map.hpp"

namespace wordladder::detail {

// Where one side starts: a listed word at level 0, or an unlisted word's neighbours at level 1.
struct Seeds {
  std::span<const Node> nodes;
  std::size_t level = 0;
};

// Whether a search may enter a word.
using Passable = std::function<bool(Node)>;

// The words that one side has reached, level by level.
class Wave {
 public:
  [[nodiscard]] std::size_t first_level() const { return first_level_; }
  // The last level that is complete.
  [[nodiscard]] std::size_t last_level() const { return first_level_ + levels_ - 1; }
  [[nodiscard]] std::span<const Node> level(std::size_t number) const {
    assert(number >= first_level_ && number <= last_level());
    const std::size_t index = number - first_level_;
    return {queue_.data() + starts_[index], queue_.data() + starts_[index + 1]};
  }
  [[nodiscard]] std::span<const Node> frontier() const { return level(last_level()); }
  // The words of the level that was being found when the sides met.
  [[nodiscard]] std::span<const Node> unfinished() const {
    return {queue_.data() + starts_[levels_], queue_.data() + size_};
  }
  [[nodiscard]] std::span<const Node> reached() const { return {queue_.data(), size_}; }

 private:
  friend class LevelSearch;

  void close_level() { starts_[++levels_] = static_cast<std::uint32_t>(size_); }

  Buffer<Node> queue_;
  Buffer<std::uint32_t> starts_;
  std::size_t size_ = 0;
  std::size_t levels_ = 0;
  std::size_t first_level_ = 0;
};

// Breadth-first search in its three classic forms. It allocates only to fit a larger graph.
class LevelSearch {
 public:
  // The steps of a shortest ladder. With `whole_levels` the level in which the sides meet is
  // finished, as a trace should show it. With `passable`, the ladder has only such words.
  std::optional<std::size_t> steps(const Adjacency& links, Seeds from, Seeds to,
                                   Algorithm algorithm = Algorithm::bidirectional,
                                   bool whole_levels = false, const Passable* passable = nullptr);

  // Everything within `max_level` of the seeds.
  const Wave& flood(const Adjacency& links, Seeds from,
                    std::size_t max_level = std::numeric_limits<std::size_t>::max());

  [[nodiscard]] const Wave& wave(Side side) const {
    return side == Side::forward ? forward_ : backward_;
  }
  // Which side expanded a level, turn by turn.
  [[nodiscard]] std::span<const Side> turns() const { return {turns_.data(), turn_count_}; }

 private:
  // Says which side of which search has seen a word, so nothing is cleared between searches.
  // One byte keeps the marks of a large component in the first-level cache.
  enum class Mark : std::uint8_t {};
  enum class Outcome : std::uint8_t { grew, met, exhausted };

  void reset(const Adjacency& links, const Passable* passable);
  [[nodiscard]] Mark mark_of(Side side) const;
  bool seed(Side side, Seeds seeds);
  std::span<const Node> passable_among(std::span<const Node> nodes, Mark seen);
  bool admit(Wave& wave, Side side, std::span<const Node> nodes);
  Outcome expand(Side side, bool whole_level);
  Outcome search_by_distance();

  const Adjacency* links_ = nullptr;
  const Passable* passable_ = nullptr;
  std::vector<Node> passed_;
  Wave forward_;
  Wave backward_;
  Buffer<Mark> marks_;  // For words, then for hubs.
  std::uint8_t generation_ = 0;
  Buffer<Node> candidates_;
  Buffer<Side> turns_;
  std::size_t turn_count_ = 0;
  StampedMap<std::uint32_t> distances_;
};

}  // namespace wordladder::detail
