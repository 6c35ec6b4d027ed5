#include <algorithm>
#include <array>
#include <ctime>
#include <wordladder/game.hpp>

#include "load.hpp"
#include "session.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 16> text{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread asks the time.
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

// The one that is asked for, else today's, else all.
std::vector<Puzzle> chosen_from(std::vector<Puzzle> pack, const Arguments& arguments) {
  if (const auto number = arguments.number("--number", 1)) {
    if (*number > pack.size())
      throw UsageError(
          formatted("--number is too high: the pack has {}", counted(pack.size(), "puzzle")));
    return {pack[*number - 1]};
  }
  const std::string date = arguments.text("--date", today());
  const auto dated = std::ranges::find(pack, date, &Puzzle::date);
  if (dated != pack.end()) return {*dated};
  if (arguments.has("--date")) throw UsageError("the pack has no puzzle for --date " + quote(date));
  return pack;
}

std::vector<Puzzle> puzzles_for(const Arguments& arguments, Console& console,
                                const Dictionary& dictionary) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.empty()) return {daily_puzzle(dictionary, arguments.text("--date", today()))};
  if (operands.size() == 1) {
    const InputFile input = open_input(operands[0]);
    return chosen_from(
        read_puzzles(dictionary, input.read_all(), pack_options(arguments, console, input.name())),
        arguments);
  }
  Puzzle puzzle = Game(dictionary, operands[0], operands[1]).puzzle();
  note_if_unlisted(console, dictionary, puzzle.from);
  return {std::move(puzzle)};
}

std::vector<Puzzle> in_style(std::vector<Puzzle> puzzles, const Arguments& arguments,
                             Console& console, const Dictionary& dictionary) {
  auto options = arguments.options<RestyleOptions>(console);
  if (options.style == Style::plain && puzzles[0].solution.empty()) return puzzles;
  if (puzzles[0].solution.empty())
    throw UsageError("these ends can be played only without --style, as no fair ladder is at par");
  puzzles = restyle(dictionary, std::move(puzzles), options);
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.style == Style::changes || std::ranges::count(puzzle.clues, "") == 0) continue;
    throw UsageError(formatted("a word from {} to {} has no clue; give --clues or another --style",
                               quote(puzzle.from), quote(puzzle.to)));
  }
  return puzzles;
}

Status run_play(const Arguments& arguments, Console& console) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() != 1 && arguments.has("--number")) throw UsageError("--number needs a pack");
  if (operands.size() == 2 && arguments.has("--date"))
    throw UsageError("--date cannot be used with two ends");
  if (operands.size() == 1 && os::pipe_at(operands[0]) &&
      os::pipe_at(operands[0]) == os::pipe_at("-"))
    throw UsageError("the words are read from standard input, so the pack must be a file");
  if (operands.size() != 1) arguments.require_with("--clues", "--style");
  arguments.forbid_together("--number", {"--date"});
  const Dictionary dictionary = load_dictionary(arguments, console, "-");
  std::vector<Puzzle> puzzles = puzzles_for(arguments, console, dictionary);
  if (arguments.has("--style"))
    puzzles = in_style(std::move(puzzles), arguments, console, dictionary);

  Session session(console, arguments.has("--json"));
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    Game game(dictionary, std::move(puzzles[index]));
    const std::string place =
        puzzles.size() == 1 ? "" : formatted("{} of {}", index + 1, puzzles.size());
    // Stopping between two puzzles leaves none unsolved.
    if (const Session::End end = session.play(game, place); end != Session::End::solved)
      return end == Session::End::not_begun && index > 0 ? Status::yes : Status::no;
  }
  return Status::yes;
}

}  // namespace

Command play_command() {
  return {
      "play",
      "[FROM TO | PACK]",
      0,
      2,
      "Play today's puzzle, two ends or a pack, one word a line",
      together({{{"json", "", "Print a line of JSON at the start, and for each line read"},
                 {"date", "DATE", "The puzzle of this day, written YYYY-MM-DD (default: today)"},
                 {"number", "N", "Play only the pack's Nth puzzle"}},
                without(options_in<RestyleOptions>(), "encoding")}),
      true,
      {"wordladder play", "wordladder play --style clued", "wordladder play cold warm",
       "wordladder play pack.jsonl --number 3"},
      run_play};
}

}  // namespace wordladder::cli
