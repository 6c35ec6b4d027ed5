// What a setter's files have in common: pairs, packs, themes and clues.
#pragma once

#include <string>
#include <vector>
#include <wordladder/puzzle.hpp>

#include "read/records.hpp"

namespace wordladder::detail {

using Sentences = std::vector<std::string>;

bool is_builtin(const PuzzleInput& input);

// Adds to `notes` what is skipped above the records. An Error names the input.
std::vector<Record> records_of(const PuzzleInput& input, const std::string& encoding,
                               const Form& form, Sentences& notes);

// Names bad lines in `notes`. Throws the first if no line is good, or if a program gave the rows.
void note_bad_lines(const PuzzleInput& input, const std::vector<Error>& faults, bool any_good,
                    Sentences& notes);

// Adds the first few sentences, and then how many more `things` there are.
void note_some(const Sentences& sentences, const Place& place, std::string_view things,
               Sentences& notes);

// The first few of many, as "a, b and 20 more".
std::string some_of(std::vector<std::string> items);

// "pairs.txt:3: " and the text.
std::string placed(const Place& place, const std::string& text);

// For a setter's prose, which may break across lines but must not steer a terminal.
void refuse_control_characters(std::string_view text);

}  // namespace wordladder::detail
