#pragma once

#include <cstddef>
#include <vector>

#include "choose/setter.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

struct PickedEnds {
  std::vector<Puzzle> puzzles;
  bool gave_up = false;  // If short and not set, the list holds no larger pack.
};

// Picks and sets as many fair pairs as the brief asks for, or all that it can.
PickedEnds pick_ends(const Brief& brief, std::uint64_t most_work, Random& random, Job& job);

}  // namespace wordladder::detail
