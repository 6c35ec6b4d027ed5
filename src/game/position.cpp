#include "game/position.hpp"

#include <utility>

#include "play/steps.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

Position::Position(Dictionary dictionary, std::string_view from, std::string_view to, Ladder script,
                   const ProgressCallback& progress)
    : dictionary_(std::move(dictionary)),
      script_(std::move(script)),
      last_(state_.lexicon()->rules()),
      next_(state_.parse(from)) {
  const std::optional<Reason> reason = route_.plan(state_, from, to, false, progress);
  if (route_.from.word == route_.to.word)
    throw Error(ErrorCode::bad_argument, "a puzzle needs two different words");
  std::optional<std::size_t> steps;
  if (is_scripted()) {
    steps = script_.size() - 1;
  } else if (!reason) {
    distances_.emplace(route_.graph->links(), route_.to.seeds());
    steps = route_.steps_without_search(state_.moves());
    if (!steps && route_.connected()) steps = distances_->steps_from(route_.from.seeds());
  }
  if (!steps) {
    std::string cause =
        explain(dictionary_, route_.blank_solution(reason.value_or(Reason::not_connected)));
    if (cause.ends_with('.')) cause.pop_back();
    throw Error(ErrorCode::bad_argument, cause);
  }
  goal_ = is_scripted() ? script_.back() : route_.to.spelling(*route_.words);
  is_played_.resize(route_.words->size());
  advance(is_scripted() ? script_[0] : route_.from.spelling(*route_.words), route_.from.number,
          *steps);
}

Turn Position::advance(std::string spelling, Node number, std::size_t steps_left) {
  ladder_.push_back(std::move(spelling));
  numbers_.push_back(number);
  steps_left_.push_back(steps_left);
  if (number != no_node) is_played_[number] = true;
  std::swap(last_, next_);
  return {true, is_solved(), steps_left};
}

void Position::undo() {
  if (numbers_.back() != no_node) is_played_[numbers_.back()] = false;
  ladder_.pop_back();
  numbers_.pop_back();
  steps_left_.pop_back();
  last_.assign(ladder_.back());
}

Turn Position::refusal(StepFault fault, std::string message) const {
  return {false, is_solved(), steps_left_.back(), fault, std::move(message)};
}

std::optional<Turn> Position::refusal_by_rules(Node number) const {
  const bool is_repeated = number == no_node ? next_ == route_.from.word : is_played_[number];
  // A word of another length has no number here, though it may well be listed.
  const bool is_allowed = number == no_node
                              ? is_repeated || state_.grade_of(next_)
                              : !route_.words->is_left_out(number) || number == route_.to.number;
  std::vector<StepProblem> problems;
  judge_step(state_, {&last_, next_, is_allowed, is_repeated}, ladder_.size(), problems);
  if (problems.empty()) return {};
  const StepProblem& told = is_repeated ? problems.back() : problems.front();
  return refusal(told.kind, told.message);
}

Turn Position::play(std::string_view text) {
  if (is_solved()) return refusal(StepFault::already_solved, "the ladder is already solved");
  try {
    next_.assign(text);
  } catch (const Error& error) {
    return refusal(StepFault::unknown_word, error.spelled(no_options).cause());
  }
  const Node number = route_.words->number_of(next_);
  if (is_scripted() && next_ == state_.parse(script_[ladder_.size()]))
    return advance(script_[ladder_.size()], number, steps_left_.back() - 1);
  if (std::optional<Turn> refused = refusal_by_rules(number)) return *std::move(refused);
  if (!distances_) {
    return refusal(StepFault::does_not_fit,
                   formatted("{} is a word, but not the one that fits", quote(next_.spelling())));
  }
  // One step back is a way to the goal, unless the start is no word of the graph.
  const bool can_go_back = ladder_.size() > 1 || route_.from.listed();
  const std::optional<std::size_t> steps =
      number == route_.to.number
          ? 0
          : distances_->steps_from({{&number, 1}}, can_go_back ? steps_left_.back() + 1 : SIZE_MAX);
  if (!steps) {
    return refusal(StepFault::does_not_fit, formatted("no ladder goes on from {} to {}",
                                                      quote(next_.spelling()), quote(goal_)));
  }
  return advance(route_.words->spelling(number, next_.spelling()), number, *steps);
}

}  // namespace wordladder::detail
