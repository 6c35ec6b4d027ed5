#include "game/hints.hpp"

#include <algorithm>

#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

bool is_tactful(const Dictionary& dictionary, const Solution& way) {
  return way &&
         std::all_of(way.ladder.begin() + 1, way.ladder.end() - 1,
                     [&](const std::string& word) { return dictionary.may_volunteer(word); });
}

// Empty if it has none, or the board shows it already.
std::string clue_for(const Position& position, const Puzzle& puzzle, const std::string& word) {
  if (puzzle.clues.empty()) return position.dictionary().clue(word).value_or("");
  return puzzle.scrambled.empty() ? "" : puzzle.clues[position.ladder().size()];
}

std::string as_sentence(std::string text) {
  const std::size_t last = text.find_last_not_of('"');
  if (last == std::string::npos || !is_one_of(text[last], ".?!")) text += '.';
  return text;
}

}  // namespace

std::vector<std::string> hints_for(const Position& position, const Puzzle& puzzle) {
  const Dictionary& dictionary = position.dictionary();
  const Ladder& played = position.ladder();
  const bool is_guided = position.is_scripted();
  const std::string& target = is_guided ? puzzle.solution[played.size()] : position.goal();
  if (position.steps_left().back() == 1)
    return {formatted("1 step to go. Play {}.", quote(position.goal()))};

  Searcher searcher(dictionary);
  const Hint found =
      hint(searcher, played.back(), target, {.allow_unlisted_end = true, .played = played});
  // Hints that would run into a hurtful word are no help, if going back avoids it.
  if (!is_guided && !is_tactful(dictionary, found.solution) &&
      (!found.solution || is_tactful(dictionary, hint(searcher, played[0], target).solution)))
    return {"There is no good way on from here. Undo a step."};
  if (found.clues.empty()) return {"There is no hint for this step."};
  if (found.next.empty() || !dictionary.may_volunteer(found.next[0])) return {found.clues[0]};

  std::string opening =
      is_guided ? "" : formatted("{} to go. ", counted(found.solution.length() - 1, "step"));
  std::vector<std::string> hints;
  if (const std::string clue = clue_for(position, puzzle, found.next[0]); !clue.empty()) {
    hints.push_back(opening + "Clue: " + as_sentence(clue));
    opening = hints.back() + " ";
  }
  for (const std::string& more : found.clues) hints.push_back(opening + more);
  return hints;
}

}  // namespace wordladder::detail
