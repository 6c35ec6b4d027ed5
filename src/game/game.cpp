#include <algorithm>

#include "game/hints.hpp"
#include "game/position.hpp"
#include "pack/checker.hpp"
#include "pack/keys.hpp"
#include "pack/rules.hpp"
#include "pack/styles.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

PackRow checked(Puzzle puzzle, const Dictionary& dictionary) {
  PackRow row{std::move(puzzle)};
  Searcher searcher(dictionary);
  Sentences none;
  check_row(row, searcher, ClueBook(dictionary, {}, {}, false, none), {});
  return row;
}

Dictionary dictionary_for(Puzzle& puzzle, const Dictionary& given) {
  if (puzzle.only == Only::any) puzzle.only = given.options().only;
  if (puzzle.letters.empty()) puzzle.letters = given.options().letters;
  if (puzzle.taught.empty()) puzzle.taught = given.options().taught;
  return Rulebook(given).dictionary_for({puzzle});
}

// What a style needs must be there from the start, and agree with the solution.
void require_style(Puzzle& puzzle, const Dictionary& dictionary) {
  const bool lacks_keys =
      style_of(puzzle) == Style::changes
          ? puzzle.changes.size() + 1 != puzzle.solution.size()
          : puzzle.rungs.empty() && puzzle.clues.empty() && puzzle.scrambled.empty();
  if (puzzle.solution.empty() || lacks_keys) {
    PackRow row = checked(puzzle, dictionary);
    if (row.refusal) throw Error(row.refusal->code(), row.refusal->cause());
    puzzle = std::move(row.puzzle);
  }
  std::string fault = ends_fault(puzzle, state_of(dictionary));
  const std::size_t words = puzzle.solution.size();
  for (const std::size_t size : {puzzle.rungs.size(), puzzle.clues.size()}) {
    if (size != 0 && size != words) fault = "its clues or rungs are not one for each word";
  }
  if (style_of(puzzle) == Style::changes && puzzle.changes.size() + 1 != words)
    fault = "its changes are not one for each step";
  if (!fault.empty()) throw Error(ErrorCode::malformed, "this puzzle cannot be played: " + fault);
}

std::size_t steps_to_match(const Puzzle& puzzle) {
  return puzzle.steps != 0 ? puzzle.steps : puzzle.par;
}

}  // namespace

Game::Game(Dictionary dictionary, std::string_view from, std::string_view to,
           const ProgressCallback& progress)
    : position_(std::make_unique<Position>(std::move(dictionary), from, to, Ladder(), progress)),
      puzzle_{ladder()[0], position_->goal(), this->dictionary().options().moves, steps_left(), {},
              "0"} {}

Game::Game(const Dictionary& dictionary, Puzzle puzzle, const ProgressCallback& progress)
    : puzzle_(std::move(puzzle)) {
  Dictionary words = dictionary_for(puzzle_, dictionary);
  const bool is_guided = style_of(puzzle_) != Style::plain;
  if (is_guided) require_style(puzzle_, words);
  position_ = std::make_unique<Position>(std::move(words), puzzle_.from, puzzle_.to,
                                         is_guided ? puzzle_.solution : Ladder(), progress);
  if (puzzle_.par == 0) puzzle_.par = steps_left();
  if (puzzle_.count.empty()) puzzle_.count = "0";
  is_complete_ = !puzzle_.solution.empty();
}

Game::Game(const Dictionary& dictionary, GameState state, const ProgressCallback& progress)
    : Game(dictionary, std::move(state.puzzle), progress) {
  const DictionaryState& words = state_of(this->dictionary());
  const auto refuse = [](const std::string& cause) {
    throw Error(ErrorCode::malformed, "this game cannot be restored: " + cause);
  };
  if (!state.ladder.empty() && words.parse(state.ladder[0]) != words.parse(puzzle_.from))
    refuse("its ladder does not start at " + quote(puzzle_.from));
  for (std::size_t rung = 1; rung < state.ladder.size(); ++rung) {
    if (const Turn turn = play(state.ladder[rung]); !turn.accepted) refuse(turn.message);
  }
  hints_ = state.hints;
  hints_at_ = std::move(state.hints_at);
}

Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

const Dictionary& Game::dictionary() const noexcept { return position_->dictionary(); }
const Ladder& Game::ladder() const noexcept { return position_->ladder(); }
bool Game::solved() const noexcept { return position_->is_solved(); }
bool Game::guided() const noexcept { return position_->is_scripted(); }
std::size_t Game::steps_left() const noexcept { return position_->steps_left().back(); }
std::size_t Game::hints() const noexcept { return hints_; }
GameState Game::state() const { return {puzzle(), ladder(), hints_, hints_at_}; }
Turn Game::play(std::string_view word) { return position_->play(word); }

// Finding a solution takes longer than a whole game, so it waits until it is asked for.
const Puzzle& Game::puzzle() const {
  if (is_complete_) return puzzle_;
  record_rules(dictionary(), puzzle_);
  if (PackRow row = checked(puzzle_, dictionary()); !row.refusal) puzzle_ = std::move(row.puzzle);
  is_complete_ = true;
  return puzzle_;
}

bool Game::undo() {
  if (solved() || ladder().size() == 1) return false;
  position_->undo();
  return true;
}

std::string Game::hint() {
  if (solved()) return {};
  const std::vector<std::string> all = hints_for(*position_, puzzle_);
  auto here = std::ranges::find(hints_at_, ladder().back(), &HintCount::first);
  if (here == hints_at_.end()) here = hints_at_.emplace(here, ladder().back(), 0);
  if (here->second < all.size()) {
    ++here->second;
    ++hints_;
  }
  return all[std::min(here->second, all.size()) - 1];
}

std::string Game::shown_hint() const {
  const auto here = std::ranges::find(hints_at_, ladder().back(), &HintCount::first);
  if (solved() || here == hints_at_.end() || here->second == 0) return {};
  const std::vector<std::string> all = hints_for(*position_, puzzle_);
  return all[std::min(here->second, all.size()) - 1];
}

std::size_t Game::over_par() const noexcept {
  const std::size_t steps = ladder().size() - 1;
  return guided() ? 0 : steps - std::min(steps, steps_to_match(puzzle_));
}

std::string Game::instructions() const {
  const std::string aim = puzzle_.steps != 0
                              ? formatted("The chain has {}.", counted(puzzle_.steps, "step"))
                              : formatted("Par is {}.", puzzle_.par);
  const std::array<std::string_view, 5> by_style{aim, "One ladder fits the letters given.",
                                                 "Follow the clues.", "The clues are out of order.",
                                                 "Make the changes given."};
  return formatted("In each step, {}. {}", state_of(dictionary()).moves().instruction(),
                   by_style[static_cast<std::size_t>(style_of(puzzle_))]);
}

std::string Game::score() const {
  const std::size_t steps = ladder().size() - 1;
  std::vector<std::string> used{counted(steps, "step")};
  if (guided()) used.emplace_back(shows_clues(style_of(puzzle_)) ? "clues" : "given letters");
  if (hints_ > 0) used.push_back(counted(hints_, "hint"));
  std::string verdict = "par";
  if (!solved())
    verdict = "not solved";
  else if (puzzle_.steps != 0)
    verdict = formatted("the chain has {}", puzzle_.steps);
  else if (steps != puzzle_.par)
    verdict = steps > puzzle_.par ? formatted("{} over par", steps - puzzle_.par)
                                  : formatted("{} under par", puzzle_.par - steps);
  return formatted("{}: {}", listed(used, "and"), verdict);
}

std::string Game::squares() const {
  const std::vector<std::size_t>& left = position_->steps_left();
  const Ladder& chain = puzzle_.solution;
  const auto kept = std::ranges::mismatch(ladder(), chain).in1 - ladder().begin();
  std::string squares;
  for (std::size_t rung = 1; rung < left.size(); ++rung)
    squares += left[rung] < left[rung - 1] || std::cmp_less(rung, kept) ? "🟩" : "🟨";
  return squares;
}

Plain describe(const Turn& turn) {
  Plain fields;
  fields.set("accepted", turn.accepted).set("solved", turn.solved);
  fields.set("steps_left", turn.steps_left);
  fields.set("fault", turn.fault ? name(*turn.fault) : Plain()).set("message", turn.message);
  return fields;
}

Plain describe(const Game& game) {
  Plain fields;
  fields.set("ladder", game.ladder()).set("solved", game.solved()).set("guided", game.guided());
  fields.set("steps_left", game.steps_left()).set("hints", game.hints());
  fields.set("over_par", game.over_par()).set("shown_hint", game.shown_hint());
  fields.set("instructions", game.instructions()).set("score", game.score());
  return fields.set("squares", game.squares());
}

}  // namespace wordladder
