// Where a setter says that the ends come from: pairs and themes. Each Error names its input.
#pragma once

#include <string>
#include <vector>

#include "pack/read_pack.hpp"

namespace wordladder::detail {

struct Theme {
  std::string name;
  std::vector<std::string> words{};  // Any two may be a puzzle's ends.
  std::vector<PackRow> pairs{};      // Closely related, and so preferred.
  std::string file{};  // Empty for a built-in theme, whose unusable words need no note.
};

// The good rows of a pack, of pairs or of built-in themes. The rest go in `notes`.
std::vector<PackRow> read_pairs(const PuzzleInput& input, const std::string& encoding, Keys keys,
                                const Dictionary& dictionary, Sentences& notes);

// Of any word list, or of a built-in theme. The shortest come first.
std::vector<std::string> read_words(const PuzzleInput& input, const std::string& encoding,
                                    Sentences& notes);

// One theme, or for builtin:themes all of those. `dictionary` tells pairs from a table of words.
std::vector<Theme> read_themes(const PuzzleInput& input, const std::string& encoding,
                               const Dictionary& dictionary, Sentences& notes);

}  // namespace wordladder::detail
