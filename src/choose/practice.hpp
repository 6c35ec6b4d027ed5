#pragma once

#include <vector>

#include "choose/brief.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

// Short chains that hold the brief's practice words. `notes` are told of those that none holds.
std::vector<Ladder> practice_chains(const Brief& brief, Random& random, Job& job, Sentences& notes);

}  // namespace wordladder::detail
