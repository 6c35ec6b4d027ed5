// Reads what a setter brings: pairs, themes and clues. Each Error names the input and its line.
#pragma once

#include <string>
#include <vector>
#include <wordladder/error.hpp>
#include <wordladder/puzzle.hpp>

#include "puzzle/couple.hpp"

namespace wordladder::detail {

struct Theme {
  std::string name;
  std::vector<std::string> words{};  // Any two may be a puzzle's ends.
  std::vector<Couple> pairs{};
  std::string file{};  // Empty for a built-in theme, whose unusable words need no note.
};

// Each adds to `notes` the lines that it could not use. A pack will do as pairs.
std::vector<Couple> read_pairs(const PuzzleInput& input, const std::string& encoding,
                               std::vector<std::string>& notes);
// The same without themes and dates.
std::vector<Couple> read_ends(const PuzzleInput& input, const std::string& encoding,
                              std::vector<std::string>& notes);
std::vector<Couple> read_clues(const PuzzleInput& input, const std::string& encoding,
                               std::vector<std::string>& notes);

// One theme, or for builtin:themes all of those. `dictionary` tells pairs from a table of words.
std::vector<Theme> read_themes(const PuzzleInput& input, const std::string& encoding,
                               const Dictionary& dictionary, std::vector<std::string>& notes);

// "pairs.txt:3: " and the text.
std::string placed(const Place& place, const std::string& text);

}  // namespace wordladder::detail
