// What each style adds to a puzzle, and how to check it.
#pragma once

#include <map>
#include <string>
#include <wordladder/puzzle.hpp>

#include "puzzle/layers.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

// Patterns that only `solution` fits, with no letter to spare.
Ladder reveal(const DictionaryState& dictionary, const Layers& layers, const Ladder& solution,
              Random& random);

// The words between the ends, of which there must be two or more, out of order.
Ladder shuffled_rungs(const Ladder& solution, Random& random);

// For a puzzle that stores no solution: the best that suits its rungs and its scrambled words,
// else the best. There must be a ladder.
Ladder implied_solution(const Puzzle& puzzle, const DictionaryState& dictionary,
                        const ShortestLadders& ladders);

// Empty if the solution goes from one end to the other.
std::string ends_fault(const Puzzle& puzzle, const DictionaryState& dictionary);
// Where the keys of a style disagree with such a solution, whatever the list.
std::map<PackFault, std::string> style_faults(const Puzzle& puzzle, const LetterRules* rules);
// For rungs of the right number: that one ladder fits, and needs every letter.
std::string reveal_fault(const DictionaryState& dictionary, const Layers& layers,
                         const Ladder& rungs);

}  // namespace wordladder::detail
