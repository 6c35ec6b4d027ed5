// What Python and JavaScript can ask of a game, by name, in plain data.
#pragma once

#include "request.hpp"

namespace wordladder::bindings {

// From two ends, or from a puzzle as a line of a pack and maybe the rest of a state.
Game open_game(const Dictionary& dictionary, const plumbing::Request& request,
               const ProgressCallback& progress = {});

Plain answer(std::string_view name, Game& game, const plumbing::Request& request);

}  // namespace wordladder::bindings
