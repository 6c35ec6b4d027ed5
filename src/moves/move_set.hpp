#pragma once

#include <span>
#include <string>
#include <vector>

#include "moves/move_rule.hpp"

namespace wordladder::detail {

// The rules of the moves that are on, asked as one. Other code learns of moves only through this.
class MoveSet {
 public:
  // By sound, two words that sound alike are no step apart.
  explicit MoveSet(const Moves& moves, bool by_sound = false);

  // Without those that rest.
  [[nodiscard]] std::span<const MoveRule* const> rules() const { return rules_; }
  [[nodiscard]] bool changes_length() const { return changes_length_; }
  [[nodiscard]] bool joins_lengths(std::size_t a, std::size_t b) const;

  // The rule by which `b` is one step from `a`, or null.
  [[nodiscard]] const MoveRule* rule_between(const Word& a, const Word& b) const;
  [[nodiscard]] bool is_step(const Word& a, const Word& b) const {
    return rule_between(a, b) != nullptr;
  }

  // "letter" or "sound".
  [[nodiscard]] std::string_view unit() const { return by_sound_ ? "sound" : "letter"; }
  // A rule's own wording, in that unit.
  [[nodiscard]] std::string worded(std::string text) const;
  // Such as "change one letter or swap two neighbouring letters".
  [[nodiscard]] std::string instruction() const;
  // These two are for a step.
  [[nodiscard]] Clues clues(const Word& a, const Word& b) const;
  [[nodiscard]] Change change(const Word& a, const Word& b) const;
  // Completes a sentence that starts with the two words.
  [[nodiscard]] std::string fault(const Word& a, const Word& b) const;

  // Every step among `words`. Each rule advances `job` by words.letters().
  [[nodiscard]] std::vector<Cliques> link(const WordSet& words, Job& job) const;
  // Replaces `found`, without the words that are left out.
  void find_neighbors(const WordSet& words, const Word& word, std::vector<Node>& found) const;

 private:
  std::vector<const MoveRule*> rules_;
  bool changes_length_ = false;
  bool by_sound_;
};

}  // namespace wordladder::detail
