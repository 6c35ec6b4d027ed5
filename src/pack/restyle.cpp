#include <wordladder/play.hpp>

#include "pack/rules.hpp"
#include "pack/styles.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

Puzzle restyled(const PackRow& row, Style style, Rulebook& rulebook, const ClueBook& clues,
                const Ledger& ledger) {
  Puzzle puzzle = row.puzzle;
  Searcher& searcher = rulebook.searcher_for(row);
  const Dictionary& dictionary = searcher.dictionary();
  if (const std::string stray = ends_fault(puzzle, state_of(dictionary)); !stray.empty())
    throw Error(ErrorCode::malformed, stray);
  const bool is_too_short =
      style == Style::scramble && puzzle.solution.size() <= least_scrambled_steps;
  puzzle.style = is_too_short ? Style::clued : style;
  puzzle.rungs = puzzle.clues = puzzle.changes = puzzle.scrambled = {};

  for (std::size_t rung = 1; shows_clues(style) && rung + 1 < puzzle.solution.size(); ++rung)
    puzzle.solution[rung] = clues.spelling_of(dictionary, puzzle.solution[rung]);

  std::optional<ShortestLadders> ladders;
  if (style == Style::reveal) {  // The one style that depends on the rest of the list.
    if (row.lacks_list)
      throw Error(ErrorCode::bad_argument, "this needs the list " + quote(puzzle.list));
    const CheckResult checked = check(searcher, puzzle.solution);
    if (!checked.valid()) throw Error(ErrorCode::malformed, checked.problems[0].message);
    ladders = searcher.shortest_ladders(puzzle.from, puzzle.to);
  }
  Random random(hash_of(puzzle.from + puzzle.to));
  add_style(puzzle, {dictionary, ladders ? &*ladders : nullptr, clues, ledger, row.puzzle}, random);
  return puzzle;
}

}  // namespace

std::vector<Puzzle> restyle(const Dictionary& dictionary, std::vector<Puzzle> puzzles,
                            const RestyleOptions& options) {
  refuse_needless_clues(options.clues, options.style);
  Sentences notes;
  const ClueBook clues(dictionary, options.clues, options.encoding, false, notes);
  std::vector<PackRow> rows;
  rows.reserve(puzzles.size());
  for (Puzzle& puzzle : puzzles) rows.push_back({std::move(puzzle)});
  Rulebook rulebook(dictionary);
  rulebook.compare_lists(rows, notes);
  for (const std::string& note : notes) {
    if (options.on_note) options.on_note(spell(note, no_options).text);
  }
  Ledger ledger;
  for (const PackRow& row : rows) ledger.note({.clues = row.puzzle.clues});
  for (std::size_t at = 0; at < rows.size(); ++at) {
    try {
      puzzles[at] = restyled(rows[at], options.style, rulebook, clues, ledger);
      ledger.note(puzzles[at]);
    } catch (const Error& error) {
      throw Error(error.code(),
                  formatted("puzzle {}: {}", at + 1, error.spelled(no_options).cause()));
    }
  }
  return puzzles;
}

}  // namespace wordladder
