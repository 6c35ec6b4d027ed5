#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "graph/level_search.hpp"

namespace wordladder::detail {

// The steps from any word to one goal, for many questions about that goal.
class GoalDistances {
 public:
  // `links` must outlive it.
  GoalDistances(const Adjacency& links, Seeds goal);

  // Empty if no ladder joins them. A ladder of `at_most` steps, if given, is known to exist.
  std::optional<std::size_t> steps_from(Seeds start, std::size_t at_most = SIZE_MAX);

 private:
  // The words within `level` steps of one side's seeds.
  struct Ball {
    explicit Ball(const Adjacency& links);

    void restart(Seeds seeds);
    [[nodiscard]] std::span<const Node> rim() const { return {&words[rim_start], &words[size]}; }
    void grow(const Adjacency& links);

    std::vector<std::uint8_t> holds;  // For words, then for hubs.
    Buffer<Node> words;               // Nearest first.
    std::vector<Hub> hubs;
    std::size_t size = 0;
    std::size_t rim_start = 0;
    std::size_t level = 0;
  };

  void note_goal_rim();
  [[nodiscard]] bool touches_goal_ball(Node node) const;

  const Adjacency* links_;
  Ball goal_;
  Ball start_;
  Buffer<std::uint32_t> steps_;  // Of the words that goal_ holds.
  std::size_t rent_ = 0;         // The words looked at from starts since goal_ last grew.
};

}  // namespace wordladder::detail
