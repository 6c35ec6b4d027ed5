#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <wordladder/error.hpp>
#include <wordladder/puzzle.hpp>

namespace wordladder::detail {

// What one line of a pack claims. Only the ends are required.
struct StoredPuzzle {
  std::string from;
  std::string to;
  std::optional<Moves> moves{};
  std::optional<std::uint64_t> par{};
  std::optional<Ladder> solution{};
  std::optional<std::string> count{};
  std::optional<Only> only{};
  std::string letters{};
  std::string list{};  // The built-in edition that it names.
  // It has a format but no list. The first release let a setter use other keys for anything.
  bool may_be_first_release = false;
  std::optional<unsigned> difficulty{};
  std::string date{};
  std::string theme{};
  Ladder named{};
  std::optional<Ladder> rungs{};
  std::optional<std::vector<std::string>> clues{};
  std::optional<Ladder> scrambled{};

  // Under the rules of `options`. What is missing is empty or 0.
  [[nodiscard]] Puzzle as_puzzle(const DictionaryOptions& options) const;
};

// In CSV all of a puzzle's clues are one cell. A bar within a clue is doubled.
inline constexpr std::string_view clue_separator = " | ";

// For a clue or a theme, which may break across lines but must not steer a terminal.
void refuse_control_characters(std::string_view text);

// Visits each puzzle of a pack, or the Error that makes its line malformed.
// Throws for a later format, and for a file that cannot be read at all. An Error names its place.
using PackVisitor =
    std::function<void(std::uint64_t line, const std::variant<StoredPuzzle, Error>&)>;
void read_pack(std::string_view bytes, const AuditOptions& options, const PackVisitor& visit);

}  // namespace wordladder::detail
