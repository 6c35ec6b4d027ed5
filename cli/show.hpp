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

// A note with close spellings, if `word` is not accepted.
void note_if_unlisted(Console& console, const Dictionary& dictionary, std::string_view word);
// The same for the start of a ladder. Where there is none, its explanation has the note.
void note_unlisted_start(Console& console, const Dictionary& dictionary, const Solution& solution);

// A word in a table that programs read: on a terminal, an offensive one has its sign.
std::string as_cell(const Console& console, const Dictionary& dictionary, const std::string& word);

// One word a line, with remarks on a terminal. An offensive word has its remark anywhere.
void show_words(Console& console, const Dictionary& dictionary,
                const std::vector<std::string>& words);
// One word a line and then its size; or why there is no ladder.
void show_solution(Console& console, const Dictionary& dictionary, const Solution& solution);
// One ladder a line.
void show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                  std::optional<std::uint64_t> limit);
void show_ladder_line(Console& console, const Dictionary& dictionary, const Ladder& ladder);
// On one line, with each new letter in colour, or else in brackets.
void show_played(Console& console, const Dictionary& dictionary, const Ladder& ladder);
void show_trace(Console& console, const Dictionary& dictionary, const Trace& trace);

}  // namespace wordladder::cli
