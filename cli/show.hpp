// How ladders are shown, in text and in JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <wordladder/ladders.hpp>

#include "command.hpp"
#include "json_writer.hpp"

namespace wordladder::cli {

inline Status status_of(const Solution& solution) { return solution ? Status::yes : Status::no; }

// The keys that every solving command shares, into an open object.
void write_solution(JsonWriter& json, const Solution& solution);
void write_ladders(JsonWriter& json, LadderRange& ladders, std::optional<std::uint64_t> limit);

// One word a line and then its size; or why there is no ladder.
void show_solution(Console& console, const Dictionary& dictionary, const Solution& solution);
// One ladder a line. Returns how many were shown.
std::uint64_t show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                           std::optional<std::uint64_t> limit);
void show_ladder_line(Console& console, const Ladder& ladder);
void show_trace(Console& console, const Trace& trace);

}  // namespace wordladder::cli
