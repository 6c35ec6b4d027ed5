#pragma once

#include <string>
#include <variant>

#include "choose/brief.hpp"
#include "pack/styles.hpp"

namespace wordladder::detail {

// The ladders between two ends, and what a brief makes of them.
class Candidate {
 public:
  // Or why there can be none.
  using Outcome = std::variant<Puzzle, std::string>;

  struct Choice {
    Ladder ladder;  // Empty if no shortest ladder is fair.
    bool is_fresh;  // An editor would query nothing in it.
  };

  // `own` has the ends, and whatever else the setter gave.
  Candidate(const Brief& brief, const Ledger& ledger, Searcher& searcher, const Puzzle& own);

  [[nodiscard]] std::size_t par() const { return ladders_.best().length() - 1; }
  [[nodiscard]] std::size_t least_steps() const {
    return brief_.options.style == Style::scramble ? least_scrambled_steps : 1;
  }

  // Of a ladder that has this many steps, or 0 for par.
  [[nodiscard]] std::string shape_fault(std::size_t steps = 0) const;
  // Empty if the words between its ends are all fit for a puzzle.
  [[nodiscard]] std::string why_unfair(const Ladder& ladder) const;

  // The commonest of the fair ladders that an editor would not query, or else a little queried one.
  [[nodiscard]] Choice best_solution() const;
  [[nodiscard]] Outcome with_best_solution(Random& random) const;
  [[nodiscard]] Puzzle with_solution(const Ladder& solution, Random& random) const;

 private:
  [[nodiscard]] Ladder respelled(Ladder ladder) const;
  [[nodiscard]] std::string written(const Ladder& ladder) const;
  [[nodiscard]] std::string_view rung_fault(const std::string& word) const;
  [[nodiscard]] bool is_weak(const std::string& word) const;
  [[nodiscard]] StyleSources sources() const {
    return {dictionary_, &ladders_, brief_.clues, ledger_, own_};
  }

  const Brief& brief_;
  const Ledger& ledger_;
  const Dictionary& dictionary_;
  const DictionaryState& state_;
  const Puzzle& own_;
  ShortestLadders ladders_;
};

}  // namespace wordladder::detail
