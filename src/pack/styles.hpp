// What each style adds to a puzzle, and how to check it.
#pragma once

#include <map>
#include <string>
#include <wordladder/ladders.hpp>
#include <wordladder/puzzle.hpp>

#include "dictionary/dictionary_state.hpp"
#include "pack/clue_book.hpp"
#include "pack/ledger.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

inline constexpr std::size_t least_scrambled_steps = 3;  // Fewer words have only one order.

// For every word.
inline bool has_clues(Style style) { return style == Style::clued || style == Style::scramble; }
// For each word that has one.
inline bool shows_clues(Style style) { return has_clues(style) || style == Style::changes; }

// Throws Error if there are any, and the style shows none.
void refuse_needless_clues(const std::vector<PuzzleInput>& clues, Style style);

struct StyleSources {
  const Dictionary& dictionary;
  const ShortestLadders* ladders;  // Between the ends. Null unless the solution is a valid ladder.
  const ClueBook& clues;
  const Ledger& ledger;
  const Puzzle& earlier;  // Whose clues may serve again.
};

// Supplies the clues that a puzzle's style shows and it lacks. One that is not found is empty.
void add_clues(Puzzle& puzzle, const StyleSources& from);
// Likewise all that it lacks of its style, as far as it can.
void add_style(Puzzle& puzzle, const StyleSources& from, Random& random);

// For a puzzle that stores no solution: the best that suits its style, else the best. There must be
// a ladder.
Ladder implied_solution(const Puzzle& puzzle, const Dictionary& dictionary, const ClueBook& clues,
                        const ShortestLadders& ladders);

// Empty if the solution goes from one end to the other.
std::string ends_fault(const Puzzle& puzzle, const DictionaryState& dictionary);
// Where the keys of a style disagree with such a solution, whatever the list.
std::map<PackFault, std::string> style_faults(const Puzzle& puzzle,
                                              const DictionaryState& dictionary);
// For rungs of the right number: that one ladder fits, and needs every letter but a lone one.
std::string reveal_fault(const Dictionary& dictionary, const ShortestLadders& ladders,
                         const Ladder& rungs);

}  // namespace wordladder::detail
