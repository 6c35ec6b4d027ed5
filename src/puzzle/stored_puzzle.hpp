#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <wordladder/solution.hpp>

namespace wordladder::detail {

// What one line of a pack claims. Only the ends are required.
struct StoredPuzzle {
  std::string from;
  std::string to;
  std::optional<Moves> moves;
  std::optional<std::uint64_t> par;
  std::optional<Ladder> solution;
  std::optional<std::string> count;
  std::optional<Only> only;
  std::string list;  // The built-in list that it was made on, if that can be told.
};

// Throws Error: ErrorCode::unsupported for a later format, any other code for a malformed line.
StoredPuzzle parse_stored_puzzle(std::string_view line);

}  // namespace wordladder::detail
