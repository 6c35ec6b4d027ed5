#pragma once

#include <map>
#include <string>
#include <utility>
#include <variant>
#include <wordladder/searcher.hpp>

#include "puzzle/brief.hpp"
#include "support/random.hpp"

namespace wordladder::detail {

// Makes the puzzle between two words, in the brief's style.
class Setter {
 public:
  // Or why there can be none.
  using Outcome = std::variant<Puzzle, std::string>;

  Setter(const Brief& brief, Random& random);

  // Both words must be accepted.
  Outcome set(const std::string& from, const std::string& to);
  // The same for a pair that the setter wrote, which nothing has checked.
  Outcome set_own(const Couple& pair);

 private:
  using Key = std::pair<std::u32string, std::u32string>;

  [[nodiscard]] Key key_of(const Couple& pair) const;
  [[nodiscard]] std::string end_fault(const std::string& word) const;
  [[nodiscard]] std::string written(const Ladder& ladder) const;
  [[nodiscard]] std::string shape_fault(const ShortestLadders& ladders) const;
  [[nodiscard]] std::string_view rung_fault(const std::string& word) const;
  [[nodiscard]] Ladder solution_among(const ShortestLadders& ladders) const;
  [[nodiscard]] std::string spoiler(const Ladder& best) const;

  const Brief& brief_;
  Random& random_;
  Searcher searcher_;
  std::map<Key, Place> used_pairs_;
  std::map<std::u32string, Place> excluded_ends_;
};

}  // namespace wordladder::detail
