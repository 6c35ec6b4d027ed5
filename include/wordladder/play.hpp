#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/searcher.hpp>

namespace wordladder {

struct PlayOptions {
  bool allow_unlisted_end = false;
  std::string from{};  ///< For check(): the ends that the puzzle asks for. Par is between these.
  std::string to{};
  bool extract = false;  ///< For read_ladder(): the text is a whole reply, with its answer in it.
  Ladder played{};       ///< For hint(): the words so far, to which it does not lead back.
};

enum class StepFault : std::uint8_t {
  unknown_word,
  not_a_step,
  repeated_word,
  wrong_start,
  wrong_end,
  no_words,
  does_not_fit,    ///< In a Game with clues or given letters.
  already_solved,  ///< In a Game.
};

[[nodiscard]] std::string_view name(StepFault fault) noexcept;

struct StepProblem {
  std::size_t index = 0;  ///< Of the word at fault, from 0; the later word of a bad step.
  StepFault kind = StepFault::unknown_word;
  std::string message{};
};

struct CheckResult {
  Ladder ladder{};  ///< The words as the library prints them.
  std::size_t steps = 0;
  std::optional<std::size_t> par{};  ///< Empty when no ladder joins the ends.
  std::vector<StepProblem> problems{};
  std::size_t valid_steps = 0;  ///< The steps before the first fault.
  /// From the last good word to the end. Empty when no ladder joins them.
  std::optional<std::size_t> steps_left{};
  /// Set if both ends were given. From 0 to 1, by the formula in docs/training.md.
  std::optional<double> score{};

  [[nodiscard]] bool valid() const noexcept { return problems.empty(); }
};

[[nodiscard]] Plain describe(const StepProblem& problem);
[[nodiscard]] Plain describe(const CheckResult& result);

/// The words of a ladder as a person or a language model wrote it: numbered, bulleted, in bold, as
/// a JSON array, or joined by arrows, commas or dashes. No word that the list accepts is cut.
/// With `extract`, the final answer in any text, or no words; the ends help to find it.
[[nodiscard]] Ladder read_ladder(const Dictionary& dictionary, std::string_view text,
                                 const PlayOptions& options = {});

/// Checks a player's ladder. The first word may be unlisted, and above par is still valid.
[[nodiscard]] CheckResult check(Searcher& searcher, const Ladder& ladder,
                                const PlayOptions& options = {});

struct Hint {
  Solution solution{};  ///< The way on that it counts, or the reason for none.
  /// The words one step nearer on such a way, best first. Only the goal is ever offensive, so this
  /// is empty where every way needs such a word next.
  std::vector<std::string> next{};
  /// Sentences that give away more and more of the best next word: its position, its letter, the
  /// word. Empty when there is no next step.
  std::vector<std::string> clues{};
};

[[nodiscard]] Plain describe(const Hint& hint);

/// Where to go from `from`, wherever the player has wandered. It takes a way with no offensive
/// word if there is one, and one in common words if that is at most two steps longer.
[[nodiscard]] Hint hint(Searcher& searcher, std::string_view from, std::string_view to,
                        const PlayOptions& options = {});

}  // namespace wordladder
