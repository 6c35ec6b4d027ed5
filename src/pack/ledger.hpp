#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>
#include <wordladder/puzzle.hpp>

namespace wordladder::detail {

// Whether a clue holds another word of its ladder.
bool has_telltale_clue(const Puzzle& puzzle);

// The words and clues that a pack has shown so far, so that the next puzzle can be unlike them.
class Ledger {
 public:
  void note(const Puzzle& puzzle);

  // For a rung of `ladder`: the least used, of those that hold none of its other words if any do.
  // Empty if there is no choice at all.
  [[nodiscard]] std::string_view best_clue(std::span<const std::string_view> choices,
                                           const Ladder& ladder, std::size_t rung) const;

  // The rungs that an editor would query, with one entry for each fault: three or more words that
  // an earlier puzzle has too, a clue that has been used, or a clue that gives another rung away.
  [[nodiscard]] std::vector<std::size_t> queried_rungs(const Puzzle& puzzle) const;

 private:
  [[nodiscard]] std::size_t uses(std::string_view clue) const;

  std::size_t puzzles_ = 0;
  std::unordered_map<std::string, std::vector<std::size_t>> puzzles_with_;  // By word.
  std::set<std::string> ends_;
  std::map<std::string, std::size_t, std::less<>> clue_uses_;
};

}  // namespace wordladder::detail
