#pragma once

#include <optional>
#include <vector>
#include <wordladder/error.hpp>

#include "pack/inputs.hpp"

namespace wordladder::detail {

// A puzzle where it stands in a file, and what is wrong with it. What it lacks is empty or 0.
struct PackRow {
  void report(PackFault kind, std::string message) {
    problems.push_back({static_cast<std::size_t>(place.line), kind, std::move(message)});
  }
  // For a problem that leaves no puzzle to use.
  void refuse(PackFault kind, const std::string& message, ErrorCode code = ErrorCode::malformed) {
    report(kind, message);
    if (!refusal) refusal.emplace(code, message, place);
  }

  Puzzle puzzle;
  Place place{};
  std::vector<PackProblem> problems{};
  std::optional<Error> refusal{};
  bool has_format = false;  // A program wrote it.
  bool lacks_list = false;  // It was made on a list that is not at hand.
  bool is_draft = false;    // As in AuditOptions.
};

// What a row starts from: a dictionary's rules, until it names its own.
inline Puzzle blank_under(const DictionaryOptions& rules) {
  return {
      .moves = rules.moves, .only = rules.only, .letters = rules.letters, .taught = rules.taught};
}

enum class Keys : std::uint8_t { ends, all };

// Any pack, or pairs. A row takes from `rules` those that it does not name.
// Throws Error for a later format, and for a file that cannot be read at all.
std::vector<PackRow> read_pack(const PuzzleInput& input, const std::string& encoding, Keys keys,
                               const DictionaryOptions& rules, Sentences& notes);

// Leaves out the rows that are refused, as note_bad_lines() has it, and notes other problems.
void drop_bad_rows(const PuzzleInput& input, std::vector<PackRow>& rows, Sentences& notes);

}  // namespace wordladder::detail

namespace wordladder::plumbing {

// Puzzles that a program holds as JSON Lines, taken as they are. Throws Error at any problem.
std::vector<Puzzle> parse_puzzles(const std::string& lines, const DictionaryOptions& rules = {});

}  // namespace wordladder::plumbing
