#pragma once

#include <cstddef>

#include "reply/reply.hpp"

namespace wordladder::detail {

// Words in a row that one kind of mark joins: "cold → cord → card".
struct Run {
  [[nodiscard]] std::size_t size() const { return end - begin; }

  std::size_t begin = 0;
  std::size_t end = 0;
};

// In order. The prose that a run's marks also happen to join is left off its ends, but nothing is
// ever left out of its middle.
std::vector<Run> runs_in(const Reply& reply);

}  // namespace wordladder::detail
