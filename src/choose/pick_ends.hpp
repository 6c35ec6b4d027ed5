#pragma once

#include <cstdint>

#include "choose/end_picker.hpp"

namespace wordladder::detail {

// Picks and sets as many fair pairs as the brief asks for, or all that it can.
PickedEnds pick_ends(const Brief& brief, std::uint64_t most_work, Random& random, Job& job);

}  // namespace wordladder::detail
