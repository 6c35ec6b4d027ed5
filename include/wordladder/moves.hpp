#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordladder {

/// What counts as one step. At least one move must be on.
struct Moves {
  bool substitute = true;      ///< cold → cord
  bool insert_delete = false;  ///< cold → old, cold → scold
  bool anagram = false;        ///< cold → clod
  bool swap = false;           ///< form → from

  friend bool operator==(const Moves&, const Moves&) = default;
};

/// Reads a list such as "substitute,insert-delete". Throws Error for an unknown name.
[[nodiscard]] Moves parse_moves(std::string_view list);

/// The names of the moves that are on, in the order of the struct.
[[nodiscard]] std::vector<std::string> move_names(const Moves& moves);

struct KnownMove {
  std::string_view name;
  std::string_view instruction;  ///< What a player does, such as "change one letter".
};

/// Every move there is, in the order of the struct.
[[nodiscard]] std::vector<KnownMove> known_moves();

}  // namespace wordladder
