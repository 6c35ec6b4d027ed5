#pragma once

#include <string>
#include <vector>

#include "game/position.hpp"

namespace wordladder::detail {

// What a player who is not yet at the goal is told after one hint, after two, and so on.
std::vector<std::string> hints_for(const Position& position, const Puzzle& puzzle);

}  // namespace wordladder::detail
