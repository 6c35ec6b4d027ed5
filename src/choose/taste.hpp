#pragma once

#include <cstdint>
#include <vector>

#include "choose/fair_pairs.hpp"
#include "english/flavour.hpp"

namespace wordladder::detail {

// Of a plural, or a form in -ed or -ing. Else 0.
unsigned inflection_dullness(const DictionaryState& dictionary, const std::string& word);

// Which fair puzzles are dull. These are preferences only; none rules a puzzle out.
class Taste {
 public:
  // That of a plural. So dull an end is used only once the others have run out.
  static constexpr unsigned dull = 12;

  // `flavours` has one for each node.
  Taste(const DictionaryState& dictionary, const Graph& graph, std::span<const Flavour> flavours);

  // Of a word as an end: 0 for a well-known, vivid word in its base form.
  [[nodiscard]] unsigned dullness(Node end) const { return ends_[end]; }
  // Of the puzzle from the start of the last search by `fair` to `partner`.
  [[nodiscard]] unsigned dullness(const FairPairs& fair, Node partner) const;

  // A few words bridge the whole graph, and a pack that keeps crossing them grows stale.
  void note_use(const FairPairs& fair, Node partner);

 private:
  const WordSet& words_;
  std::vector<std::uint8_t> ends_;
  std::vector<std::uint16_t> uses_;
};

}  // namespace wordladder::detail
