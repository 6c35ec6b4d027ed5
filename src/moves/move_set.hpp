#pragma once

#include <span>
#include <string>
#include <vector>

#include "moves/move_rule.hpp"

namespace wordladder::detail {

// The rules of the moves that are on, asked as one. Other code learns of moves only through this.
class MoveSet {
 public:
  explicit MoveSet(const Moves& moves);

  // Without those that rest.
  [[nodiscard]] std::span<const MoveRule* const> rules() const { return rules_; }
  [[nodiscard]] bool changes_length() const { return changes_length_; }
  [[nodiscard]] bool joins_lengths(std::size_t a, std::size_t b) const;

  // The rule by which `b` is one step from `a`, or null.
  [[nodiscard]] const MoveRule* rule_between(const Word& a, const Word& b) const;
  [[nodiscard]] bool is_step(const Word& a, const Word& b) const {
    return rule_between(a, b) != nullptr;
  }
  // Completes a sentence that starts with the two words.
  [[nodiscard]] std::string fault(const Word& a, const Word& b) const;

  // Every step among `words`. Each rule advances `job` by words.letters().
  [[nodiscard]] std::vector<Cliques> link(const WordSet& words, Job& job) const;
  // Replaces `found`, without the words that are left out.
  void find_neighbors(const WordSet& words, const Word& word, std::vector<Node>& found) const;

 private:
  std::vector<const MoveRule*> rules_;
  bool changes_length_ = false;
};

}  // namespace wordladder::detail
