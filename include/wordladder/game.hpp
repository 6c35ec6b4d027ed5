#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <wordladder/play.hpp>
#include <wordladder/puzzle.hpp>

namespace wordladder {
namespace detail {
class Position;
}  // namespace detail

/// A word that the player has stood on, and how many hints were taken there.
using HintCount = std::pair<std::string, std::size_t>;

/// All that is needed to go on with a game.
struct GameState {
  Puzzle puzzle{};
  Ladder ladder{};        ///< The words so far, with the start. Empty for a new game.
  std::size_t hints = 0;  ///< How many were paid for.
  std::vector<HintCount> hints_at{};
};

/// What came of playing a word.
struct Turn {
  bool accepted = false;
  bool solved = false;
  std::size_t steps_left = 0;
  std::optional<StepFault> fault{};  ///< Set, with a message, if the word was refused.
  std::string message{};
};

[[nodiscard]] Plain describe(const Turn& turn);

/// One puzzle in play, for one thread. docs/daily-game.md has the rules.
class Game {
 public:
  /// Throws Error if the ends are one word, or no ladder joins them. `progress` follows the linking
  /// of the words, if this is their first use.
  Game(Dictionary dictionary, std::string_view from, std::string_view to,
       const ProgressCallback& progress = {});
  /// A puzzle is played under its own rules, and needs no more than its ends.
  Game(const Dictionary& dictionary, Puzzle puzzle, const ProgressCallback& progress = {});
  /// Also throws Error if the ladder has a word that play() would refuse.
  Game(const Dictionary& dictionary, GameState state, const ProgressCallback& progress = {});
  Game(const Game&) = delete;
  Game(Game&& other) noexcept;
  Game& operator=(const Game&) = delete;
  Game& operator=(Game&& other) noexcept;
  ~Game();

  /// Takes any text. A refused word changes nothing.
  Turn play(std::string_view word);
  /// Takes back the last word. False at the start, and once the game is solved.
  bool undo();
  /// Pays for the next hint at this word, if there is a plainer one, and gives shown_hint().
  std::string hint();

  /// The one that the puzzle's rules give.
  [[nodiscard]] const Dictionary& dictionary() const noexcept;
  /// If it came with no solution, it has one now, unless each has a word unfit for a puzzle.
  [[nodiscard]] const Puzzle& puzzle() const;
  [[nodiscard]] GameState state() const;

  [[nodiscard]] const Ladder& ladder() const noexcept;
  [[nodiscard]] bool solved() const noexcept;
  /// Whether clues or given letters allow only the puzzle's own solution.
  [[nodiscard]] bool guided() const noexcept;
  /// Of a shortest ladder from the last word, or if guided(), of the solution.
  [[nodiscard]] std::size_t steps_left() const noexcept;
  [[nodiscard]] std::size_t hints() const noexcept;
  /// The steps taken beyond par, or beyond those of a chain.
  [[nodiscard]] std::size_t over_par() const noexcept;
  /// The plainest hint that was paid for at this word, or nothing.
  [[nodiscard]] std::string shown_hint() const;

  /// What a step is, and what to aim for.
  [[nodiscard]] std::string instructions() const;
  /// Such as "5 steps and 2 hints: 1 over par".
  [[nodiscard]] std::string score() const;
  /// A square for each step, which is green if it came nearer the goal or kept to a chain.
  [[nodiscard]] std::string squares() const;

 private:
  std::unique_ptr<detail::Position> position_;
  mutable Puzzle puzzle_;
  mutable bool is_complete_ = false;
  std::size_t hints_ = 0;
  std::vector<HintCount> hints_at_;
};

/// How it stands. The puzzle is left out, as it gives the answer away.
[[nodiscard]] Plain describe(const Game& game);

/// The puzzle of a day, written YYYY-MM-DD. The default list has a stored one for every day; on any
/// other, or under other rules, the date is the seed. Throws Error if the list has no puzzle of par
/// 4 to 6.
[[nodiscard]] Puzzle daily_puzzle(const Dictionary& dictionary, std::string_view date);
/// The same from your own pack: the puzzle with that date, or with no dates each in turn, from the
/// first on Monday 2026-12-21. Throws Error if there is none, or if any row is no puzzle.
[[nodiscard]] Puzzle daily_puzzle(const Dictionary& dictionary, std::string_view date,
                                  std::string_view pack, const AuditOptions& options = {});
/// The days that such a pack has, in its order. Empty if it has no dates, and so serves every day.
[[nodiscard]] std::vector<std::string> pack_dates(std::string_view pack,
                                                  const AuditOptions& options = {});

}  // namespace wordladder
