#pragma once

#include <cstdint>
#include <vector>
#include <wordladder/ladders.hpp>

#include "puzzle/fair_pairs.hpp"

namespace wordladder::detail {

// Which fair puzzles are dull. These are preferences only; none of them rules a puzzle out.
class Taste {
 public:
  static constexpr unsigned plural_dullness = 12;

  Taste(const DictionaryState& dictionary, const Graph& graph);

  // Of a word as an end: 0 for a well-known word in its base form.
  [[nodiscard]] unsigned dullness(Node end) const { return ends_[end]; }
  [[nodiscard]] bool is_plural(Node end) const { return ends_[end] >= plural_dullness; }
  // Of the puzzle from the start of the last search by `fair` to `partner`.
  [[nodiscard]] unsigned dullness(const FairPairs& fair, Node partner) const;

  // A few words bridge the whole graph, and a pack that keeps crossing them grows stale.
  void note_use(const FairPairs& fair, Node partner);

 private:
  const WordSet& words_;
  std::vector<std::uint8_t> ends_;
  std::vector<std::uint16_t> uses_;
};

// The formula is in docs/daily-game.md.
unsigned difficulty_of(const DictionaryState& dictionary, const Graph& graph,
                       const ShortestLadders& ladders);

}  // namespace wordladder::detail
