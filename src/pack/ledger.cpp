#include "pack/ledger.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::ptrdiff_t too_many_shared = 3;
// A reader remembers no more of the puzzles with one word, and a huge pack stays quick.
constexpr std::size_t most_recalled = 64;

// A word of four letters or more can be seen in any longer one, as stock is in stockpile.
bool is_form_of(std::string_view form, std::string_view word) {
  if (word.size() > 3 && (form.starts_with(word) || form.ends_with(word))) return true;
  if (!form.starts_with(word)) return false;
  const std::string_view ending = form.substr(word.size());
  return ending.empty() || is_among(ending, word.ends_with('e') ? " s d " : " s es ed ing ");
}

// The other rungs whose words a rung's clue holds, in any form.
std::vector<std::size_t> given_away(std::string_view clue, const Ladder& ladder, std::size_t rung) {
  std::string text = ascii_lower(clue);
  std::ranges::replace_if(
      text, [](char c) { return byte_of(c) < 0x80 && !is_ascii_lower(c); }, ' ');
  std::vector<std::size_t> rungs;
  for (const std::string_view part : tokens(text)) {
    for (std::size_t other = 0; other < ladder.size(); ++other) {
      if (other != rung && (is_form_of(part, ladder[other]) || is_form_of(ladder[other], part)))
        rungs.push_back(other);
    }
  }
  return rungs;
}

}  // namespace

bool has_telltale_clue(const Puzzle& puzzle) {
  for (std::size_t rung = 0; rung < puzzle.clues.size(); ++rung) {
    if (!given_away(puzzle.clues[rung], puzzle.solution, rung).empty()) return true;
  }
  return false;
}

void Ledger::note(const Puzzle& puzzle) {
  for (const std::string& word : puzzle.solution) puzzles_with_[word].push_back(puzzles_);
  ++puzzles_;
  ends_.insert({puzzle.from, puzzle.to});
  for (const std::string& clue : puzzle.clues) {
    if (!clue.empty()) ++clue_uses_[clue];
  }
}

std::size_t Ledger::uses(std::string_view clue) const {
  const auto found = clue_uses_.find(clue);
  return found == clue_uses_.end() ? 0 : found->second;
}

std::string_view Ledger::best_clue(std::span<const std::string_view> choices, const Ladder& ladder,
                                   std::size_t rung) const {
  if (choices.size() < 2) return choices.empty() ? "" : choices[0];
  return *std::ranges::min_element(choices, {}, [&](std::string_view clue) {
    return std::pair(!given_away(clue, ladder, rung).empty(), uses(clue));
  });
}

std::vector<std::size_t> Ledger::queried_rungs(const Puzzle& puzzle) const {
  const Ladder& ladder = puzzle.solution;
  std::vector<std::pair<std::size_t, std::size_t>> shared;  // An earlier puzzle, and our rung.
  for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
    const auto found = puzzles_with_.find(ladder[rung]);
    if (found == puzzles_with_.end()) continue;
    const std::span<const std::size_t> all = found->second;
    for (const std::size_t earlier : all.last(std::min(all.size(), most_recalled)))
      shared.emplace_back(earlier, rung);
  }
  std::ranges::sort(shared);
  std::vector<std::size_t> rungs;
  for (auto first = shared.begin(), last = first; first != shared.end(); first = last) {
    while (last != shared.end() && last->first == first->first) ++last;
    if (last - first < too_many_shared) continue;
    for (auto each = first; each != last; ++each) rungs.push_back(each->second);
  }

  for (std::size_t rung = 0; rung < puzzle.clues.size(); ++rung) {
    // An end comes again only because the setter asked for that.
    const bool recurs = (rung == 0 || rung + 1 == ladder.size()) && ends_.contains(ladder[rung]);
    if (uses(puzzle.clues[rung]) > 0 && !recurs) rungs.push_back(rung);
    for (const std::size_t other : given_away(puzzle.clues[rung], ladder, rung))
      rungs.insert(rungs.end(), {rung, other});
  }
  return rungs;
}

}  // namespace wordladder::detail
