// How ladders are shown, as text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <wordladder/ladders.hpp>
#include <wordladder/text.hpp>

#include "command.hpp"

namespace wordladder::cli {

inline Status status_of(const Solution& solution) { return solution ? Status::yes : Status::no; }

// One word a line and then its size; or why there is no ladder.
void show_solution(Console& console, const Dictionary& dictionary, const Solution& solution);
// One ladder a line.
void show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                  std::optional<std::uint64_t> limit);
void show_ladder_line(Console& console, const Ladder& ladder);
void show_trace(Console& console, const Trace& trace);

}  // namespace wordladder::cli
