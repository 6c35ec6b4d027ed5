#pragma once

#include <cstdint>
#include <vector>

#include "search/rungs.hpp"

namespace wordladder::detail {

// Patterns that stand for unknown words, in no order. Each takes one word.
class Blanks {
 public:
  // `words` must outlive it.
  Blanks(std::vector<Word> patterns, const WordSet& words)
      : patterns_(std::move(patterns)), words_(&words), holders_(patterns_.size(), no_node) {}

  [[nodiscard]] std::size_t open() const { return open_; }

  // False if this word and those before cannot each have a pattern.
  bool fill(Node node) {
    asked_.assign(patterns_.size(), false);
    if (open_ == 0 || !place(node)) return false;
    --open_;
    return true;
  }
  void clear(Node node) {
    *std::ranges::find(holders_, node) = no_node;
    ++open_;
  }

 private:
  // An augmenting path: a word may move to another pattern to make room.
  bool place(Node node) {  // NOLINT(misc-no-recursion): each call takes another pattern.
    for (std::size_t at = 0; at < patterns_.size(); ++at) {
      if (asked_[at] || !fits_pattern(patterns_[at], *words_, node)) continue;
      asked_[at] = true;
      if (holders_[at] != no_node && !place(holders_[at])) continue;
      holders_[at] = node;
      return true;
    }
    return false;
  }

  std::vector<Word> patterns_;
  const WordSet* words_;
  std::vector<Node> holders_;  // For each pattern.
  std::vector<bool> asked_;
  std::size_t open_ = patterns_.size();
};

}  // namespace wordladder::detail
