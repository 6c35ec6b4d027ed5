// The keys of a pack. Reading, describe() and both ways of writing go by this one table.
#pragma once

#include <span>
#include <stdexcept>
#include <string_view>
#include <wordladder/puzzle.hpp>

#include "read/form.hpp"
#include "read/literals.hpp"

namespace wordladder::detail {

// A value that does not suit its key. It completes a sentence that starts with the key.
class BadValue : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct PackKey {
  Field field;
  // Throws BadValue, or Error for text that no pack may hold.
  void (*read)(const Value& value, Puzzle& puzzle);
  Plain (*write)(const Puzzle& puzzle);  // Null where the key is left out.
};

// The ends come first.
std::span<const PackKey> pack_keys();

// Throws BadValue.
std::size_t as_whole(const Value& value);

// As its keys show it, or else as it is named.
Style style_of(const Puzzle& puzzle);

// In CSV all of a puzzle's clues are one cell, as are its changes and its sounds. A bar within
// one is doubled.
inline constexpr std::string_view clue_separator = " | ";

}  // namespace wordladder::detail
