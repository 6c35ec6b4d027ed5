#include <wordladder/puzzle.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

Status run_print(const Arguments& arguments, Console& console) {
  const bool is_table = index_of_name("format", arguments.text("--format", "html"),
                                      std::to_array<std::string_view>({"html", "csv"})) == 1;
  for (const char* option :
       {"--title", "--instructions", "--word-bank", "--name-label", "--key-label"}) {
    if (is_table && arguments.has(option))
      throw UsageError(formatted("{} cannot be used with --format csv", option));
  }
  const SheetOptions sheet{arguments.text("--title"), arguments.text("--instructions"),
                           arguments.has("--word-bank"), arguments.text("--name-label"),
                           arguments.text("--key-label")};
  const std::string& path = arguments.operands()[0];
  const InputFile input = open_input(path);
  const Dictionary dictionary = load_dictionary(arguments, console, path);
  const std::vector<Puzzle> puzzles =
      read_puzzles(dictionary, input.read_all(),
                   {input.name(), console.progress(), arguments.text("--encoding")});
  console.stream([&](const TextSink& sink) {
    write_pack(puzzles, is_table ? PackFormat::csv : PackFormat::html, sheet, sink);
  });
  return Status::yes;
}

}  // namespace

Command print_command() {
  return {"print",
          "PACK",
          1,
          1,
          "Lay out a pack as a worksheet or a table",
          {{"--format", "NAME", "html (default) for a worksheet with an answer key, or csv",
            "html csv"},
           {"--title", "TEXT", "The heading (default: Word ladders)"},
           {"--instructions", "TEXT", "Your own, in any language"},
           {"--word-bank", "", "List the missing words under each ladder"},
           {"--name-label", "TEXT", "What precedes the line for a name (default: Name)"},
           {"--key-label", "TEXT", "The heading of the answers (default: Answer key)"}},
          true,
          {"wordladder print pack.jsonl --title 'Winter ladders' --word-bank > sheet.html",
           "wordladder print pack.jsonl --format csv > pack.csv"},
          run_print};
}

}  // namespace wordladder::cli
