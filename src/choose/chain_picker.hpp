#pragma once

#include <vector>

#include "choose/brief.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

struct PickedChain {
  Ladder ladder;
  std::string theme{};
};

// As many chains as the brief asks for, or all that it can find in a moment.
std::vector<PickedChain> pick_chains(const Brief& brief, Random& random, Job& job);

}  // namespace wordladder::detail
