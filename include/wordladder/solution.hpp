#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/dictionary.hpp>
#include <wordladder/plain.hpp>

namespace wordladder {

using Ladder = std::vector<std::string>;

/// Why there is no ladder.
enum class Reason : std::uint8_t {
  different_lengths,
  end_not_listed,
  not_connected,
  no_fit,
  dead_end,  ///< For a hint: every way leads through a word already played.
};

enum class Side : std::uint8_t { forward, backward };

/// The spelling used in JSON, which is the enumerator's own.
[[nodiscard]] std::string_view name(Reason reason) noexcept;
[[nodiscard]] std::string_view name(Side side) noexcept;

/// One level of a search: the words whose neighbours were looked at.
struct TraceLevel {
  Side side = Side::forward;
  std::size_t level = 0;                ///< Steps from that side's end.
  std::vector<std::string> frontier{};  ///< In code point order.
  std::size_t visited = 0;              ///< Words touched by the time this level was done.
};

struct Trace {
  std::vector<TraceLevel> levels{};  ///< In the order they were searched.
  std::size_t visited = 0;           ///< Words touched in all.
};

/// A ladder, or the reason why there is none.
struct Solution {
  std::string from{};
  std::string to{};
  Ladder ladder{};                       ///< Empty when there is none.
  std::optional<Reason> reason{};        ///< Set when there is none.
  std::optional<std::uint64_t> cost{};   ///< Set by Searcher::cheapest when there is a ladder.
  std::optional<Trace> trace{};          ///< Set when SearchOptions::trace is.
  std::vector<std::string> uncommon{};   ///< The ladder's accepted words that are not common.
  std::vector<std::string> offensive{};  ///< Those of them that are offensive.
  std::vector<std::string> patterns{};   ///< The rungs of a fill that nothing fits.

  explicit operator bool() const noexcept { return !ladder.empty(); }
  [[nodiscard]] std::size_t length() const noexcept { return ladder.size(); }
  [[nodiscard]] std::optional<std::size_t> steps() const noexcept {
    return ladder.empty() ? std::nullopt : std::optional(ladder.size() - 1);
  }
};

[[nodiscard]] Plain describe(const TraceLevel& level);
[[nodiscard]] Plain describe(const Solution& solution);

/// Says in a sentence or two why `solution` has no ladder; empty if it has one.
[[nodiscard]] std::string explain(const Dictionary& dictionary, const Solution& solution);
/// The same, with advice on the options that stand in the way.
[[nodiscard]] std::string explain(const Dictionary& dictionary, const Solution& solution,
                                  const OptionSpeller& speller);

/// Says that `word` is not in the list, and what it may be a slip for; empty if it is accepted.
[[nodiscard]] std::string explain_word(const Dictionary& dictionary, std::string_view word);

}  // namespace wordladder
