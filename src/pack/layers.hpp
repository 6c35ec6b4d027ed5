#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>
#include <wordladder/ladders.hpp>

#include "dictionary/dictionary_state.hpp"

namespace wordladder::detail {

// A puzzle's shortest ladders, for questions about those that pass only certain words.
class Layers {
 public:
  using Fits = std::function<bool(std::size_t rung, const Word& word)>;
  // Empty for a word that may not be passed.
  using Cost = std::function<std::optional<std::uint64_t>(std::size_t rung, const Word& word)>;

  // There must be a ladder.
  Layers(const DictionaryState& dictionary, const ShortestLadders& ladders);

  // How many have only words that fit: 0, 1, or 2 for any more.
  [[nodiscard]] unsigned count(const Fits& fits) const;
  // By its words between the ends. Empty if none can pass.
  [[nodiscard]] Ladder cheapest(const Cost& cost) const;

 private:
  struct Stop {
    Word word;
    std::size_t rung;
    std::vector<std::size_t> before{};  // Places in stops_.
  };

  std::vector<Stop> stops_;  // Rung by rung.
};

}  // namespace wordladder::detail
