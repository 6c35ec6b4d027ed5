#pragma once

#include <cstddef>
#include <vector>

#include "choose/end_rules.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

struct PickedEnds {
  std::vector<Ends> pairs;
  bool gave_up = false;  // If short and not set, the list holds no larger pack.
};

// Picks as many fair pairs as the brief asks for, or all that it can.
PickedEnds pick_ends(const Brief& brief, std::uint64_t patience, Random& random, Job& job);

}  // namespace wordladder::detail
