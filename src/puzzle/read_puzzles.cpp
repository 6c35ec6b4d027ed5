// A pack made ready to print. It may have been edited, or made on a list that is not at hand, so
// the dictionary only supplies what is missing.

#include <wordladder/puzzle.hpp>

#include "dictionary/tact.hpp"
#include "puzzle/pack_searchers.hpp"
#include "puzzle/styles.hpp"
#include "puzzle/taste.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

void refuse_fault(const std::string& fault) {
  if (!fault.empty()) throw Error(ErrorCode::malformed, fault);
}

void complete(Puzzle& puzzle, const StoredPuzzle& stored, Searcher& searcher) {
  if (stored.solution && stored.count && stored.difficulty) return;
  const DictionaryState& state = state_of(searcher.dictionary());
  const ShortestLadders ladders = searcher.shortest_ladders(puzzle.from, puzzle.to);
  const Solution& best = ladders.best();
  if (!stored.solution) {
    if (!puzzle.clues.empty()) refuse_fault("it has clues, but no solution for them to follow");
    if (!best) refuse_fault(explain(searcher.dictionary(), best));
    puzzle.solution = implied_solution(puzzle, state, ladders);
    if (has_unfit_rung(state, puzzle.solution)) {
      refuse_fault(
          "each of its shortest ladders has a word that is kept out of puzzles; choose other ends, "
          "or write a longer solution");
    }
  }
  // A solution of another length was not made on this list.
  if (best.length() < 2 || best.length() != puzzle.solution.size()) return;
  if (!stored.count) puzzle.count = ladders.count();
  if (!stored.difficulty) puzzle.difficulty = difficulty_of(state, ladders, puzzle.solution);
}

Puzzle printable(const StoredPuzzle& stored, Searcher& searcher) {
  const DictionaryState& state = state_of(searcher.dictionary());
  Puzzle puzzle = stored.as_puzzle(state.options());
  complete(puzzle, stored, searcher);
  if (const std::string fault = ends_fault(puzzle, state); !fault.empty())
    refuse_fault(fault + "; correct it, or delete it to have one found");
  if (puzzle.solution.size() < 2) refuse_fault("its ends are one word");
  puzzle.par = puzzle.solution.size() - 1;
  for (const auto& [kind, fault] : style_faults(puzzle, state.lexicon()->rules()))
    refuse_fault(fault);
  return puzzle;
}

}  // namespace

std::vector<Puzzle> read_puzzles(const Dictionary& dictionary, std::string_view pack,
                                 const AuditOptions& options) {
  std::vector<Puzzle> puzzles;
  PackSearchers searchers(dictionary);
  read_pack(pack, options, [&](std::uint64_t line, const auto& found) {
    if (const Error* const error = std::get_if<Error>(&found)) throw error->at({});
    const auto& stored = std::get<StoredPuzzle>(found);
    puzzles.push_back(printable(stored, searchers.of(stored, line)));
  });
  return puzzles;
}

}  // namespace wordladder
