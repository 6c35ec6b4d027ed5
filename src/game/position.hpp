#pragma once

#include <optional>
#include <vector>
#include <wordladder/game.hpp>

#include "graph/goal_distances.hpp"
#include "search/route.hpp"

namespace wordladder::detail {

// The words played so far, and which may come next.
class Position {
 public:
  // Only the words of `script` may be played, if it has any. It goes from one end to the other.
  Position(Dictionary dictionary, std::string_view from, std::string_view to, Ladder script,
           const ProgressCallback& progress);

  Turn play(std::string_view text);
  void undo();

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }
  [[nodiscard]] const Ladder& ladder() const { return ladder_; }
  [[nodiscard]] const std::string& goal() const { return goal_; }
  [[nodiscard]] bool is_scripted() const { return !script_.empty(); }
  // From each word of the ladder.
  [[nodiscard]] const std::vector<std::size_t>& steps_left() const { return steps_left_; }
  [[nodiscard]] bool is_solved() const { return steps_left_.back() == 0; }

 private:
  [[nodiscard]] Turn refusal(StepFault fault, std::string message) const;
  [[nodiscard]] std::optional<Turn> refusal_by_rules(Node number) const;
  Turn advance(std::string spelling, Node number, std::size_t steps_left);

  Dictionary dictionary_;
  const DictionaryState& state_ = state_of(dictionary_);
  Route route_{state_};
  std::string goal_;
  Ladder script_;
  std::optional<GoalDistances> distances_;  // Unless it is scripted.

  Ladder ladder_;
  std::vector<Node> numbers_;  // Of the ladder's words.
  std::vector<std::size_t> steps_left_;
  std::vector<bool> is_played_;  // By number.
  Word last_;
  Word next_;  // Scratch.
};

}  // namespace wordladder::detail
