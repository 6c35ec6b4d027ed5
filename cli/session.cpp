#include "session.hpp"

#include <algorithm>

#include "show.hpp"

namespace wordladder::cli {
namespace {

constexpr std::string_view keys = "Type a word, ? for a hint, - to undo, or quit.";

std::string title_of(const Puzzle& puzzle, std::string_view place) {
  const std::string_view detail = place.empty() ? puzzle.date : place;
  return escape::terminal(formatted("Word ladder{}{}", detail.empty() ? "" : " ", detail));
}

std::string as_sentence(std::string message) {
  if (message[0] >= 'a' && message[0] <= 'z')
    message[0] = static_cast<char>(message[0] - 'a' + 'A');
  return message + ".";
}

// What the player is told of a word of the solution before playing it.
std::string guide_to(const Game& game, std::size_t rung) {
  const Puzzle& puzzle = game.puzzle();
  const bool is_end = rung == 0 || rung + 1 == puzzle.solution.size();
  std::string blanks(game.dictionary().letters(puzzle.solution[rung]).size(), '.');
  if (!puzzle.rungs.empty()) blanks = puzzle.rungs[rung];
  std::ranges::replace(blanks, '.', '_');
  const std::string change =
      rung > 0 && !puzzle.changes.empty() ? "  " + puzzle.changes[rung - 1] + "." : "";
  const bool shows_clue = !puzzle.clues.empty() && puzzle.scrambled.empty();
  return escape::terminal((is_end ? puzzle.solution[rung] : blanks) + change +
                          (shows_clue ? "  " + puzzle.clues[rung] : ""));
}

}  // namespace

Session::End Session::play(Game& game, std::string_view place) {
  if (speaks_json_)
    console_.print_json(describe(game).set("from", game.puzzle().from).set("to", game.puzzle().to));
  else
    show_puzzle(game, place);
  End end = End::not_begun;
  while (!game.solved()) {
    const std::optional<std::string> line = read_line();
    if (!line || !answer(game, *line)) {
      if (!speaks_json_) console_ << "Stopped, with the ladder not solved.\n";
      return end;
    }
    end = End::unfinished;
  }
  if (!speaks_json_) show_result(game);
  if (!speaks_json_ && !place.empty()) console_ << "\n";
  return End::solved;
}

std::optional<std::string> Session::read_line() {
  const bool prompts =
      !speaks_json_ && console_.is_terminal() && os::is_terminal(os::standard_input);
  for (;;) {
    if (prompts) console_ << "> ";
    console_.flush();
    std::optional<std::string> line = console_.is_closed() ? std::nullopt : lines_();
    if (!line) break;
    if (!line->empty()) return line;
  }
  if (prompts) console_ << "\n";
  return {};
}

// "hint" is a word too, so it asks for a hint only where it cannot be played.
bool Session::answer(Game& game, const std::string& line) {
  const Turn turn = game.play(line);
  std::string command = turn.accepted ? "" : line;
  for (char& c : command) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  Plain said = describe(turn);
  std::string text = turn.accepted ? "" : as_sentence(turn.message);
  if (command == "quit" || command == "exit") return false;
  if (command == "?" || command == "hint") {
    text = escape::terminal(game.hint());
    said = Plain::Record();
  } else if (command == "-" || command == "undo") {
    const bool is_undone = game.undo();
    text = is_undone ? "" : "There is nothing to undo.";
    said = Plain().set("undone", is_undone);
  } else if (command == "help") {
    text = keys;
  }
  if (speaks_json_) {
    Plain fields = describe(game);
    for (const auto& [name, value] : std::get<Plain::Record>(said.value())) fields.set(name, value);
    console_.print_json(fields);
  } else if (text.empty()) {
    show_position(game);
  } else {
    console_ << text << "\n";
  }
  return true;
}

void Session::show_puzzle(const Game& game, std::string_view place) {
  const Puzzle& puzzle = game.puzzle();
  console_ << console_.styled("1", title_of(puzzle, place))
           << (puzzle.theme.empty() ? "" : ": " + escape::terminal(puzzle.theme)) << "\nTurn "
           << console_.styled("1", escape::terminal(puzzle.from)) << " into "
           << console_.styled("1", escape::terminal(puzzle.to)) << ". " << game.instructions()
           << "\n";
  for (const std::string& word : puzzle.scrambled) {
    const auto rung = std::ranges::find(puzzle.solution, word) - puzzle.solution.begin();
    const bool has_clue = rung < std::ssize(puzzle.clues);
    console_ << "  • " << escape::terminal(has_clue ? *(puzzle.clues.begin() + rung) : word)
             << "\n";
  }
  for (std::size_t rung = 0;
       game.guided() && puzzle.scrambled.empty() && rung < puzzle.solution.size(); ++rung)
    console_ << "  " << guide_to(game, rung) << "\n";
  console_ << console_.styled("2", keys) << "\n";
}

void Session::show_position(const Game& game) {
  show_played(console_, game.dictionary(), game.ladder());
  if (game.guided() && game.puzzle().scrambled.empty() && !game.solved())
    console_ << "Next: " << guide_to(game, game.ladder().size()) << "\n";
  if (const std::string hint = game.shown_hint(); !hint.empty())
    console_ << escape::terminal(hint) << "\n";
}

void Session::show_result(const Game& game) {
  const Puzzle& puzzle = game.puzzle();
  console_ << "Solved!";
  if (puzzle.steps == 0) console_ << " Par is " << puzzle.par << ".";
  console_ << "\n";
  const auto may_show = [&](const std::string& word) {
    return game.dictionary().may_volunteer(word);
  };
  if (game.over_par() > 0 && !puzzle.solution.empty() &&
      std::ranges::all_of(puzzle.solution, may_show)) {
    console_ << "A shorter way: ";
    show_played(console_, game.dictionary(), puzzle.solution);
  }
  console_ << "\n" << title_of(puzzle, {}) << "\n" << game.squares() << " " << game.score() << "\n";
}

}  // namespace wordladder::cli
