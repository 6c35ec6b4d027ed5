// A game on the console: one line in, one answer out.
#pragma once

#include <optional>
#include <wordladder/game.hpp>

#include "console.hpp"
#include "play/typed.hpp"

namespace wordladder::cli {

class Session {
 public:
  enum class End : std::uint8_t { solved, not_begun, unfinished };

  Session(Console& console, bool speaks_json) : console_(console), speaks_json_(speaks_json) {}

  // `place` is the puzzle's in its pack, or empty.
  End play(Game& game, std::string_view place);

 private:
  // Empty when the input ends.
  std::optional<std::string> read_line();
  // False if the player quits.
  bool answer(Game& game, const std::string& line);
  void show_puzzle(const Game& game, std::string_view place);
  void show_position(const Game& game);
  void show_result(const Game& game);

  Console& console_;
  bool speaks_json_;
  InputFile input_ = InputFile::standard_input();
  TypedLines lines_ = typed_lines(input_.source(), {}, [this] { return input_.is_ready({}); });
};

}  // namespace wordladder::cli
