#include <wordladder/puzzle.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

Status run_print(const Arguments& arguments, Console& console) {
  const bool is_table = index_of_name("format", arguments.text("--format", "html"),
                                      std::to_array<std::string_view>({"html", "csv"})) == 1;
  const PackFormat format = is_table ? PackFormat::csv : PackFormat::html;
  const SheetOptions sheet = sheet_options_from(Request(arguments.given<SheetOptions>()), format);
  const std::string& path = arguments.operands()[0];
  const InputFile input = open_input(path);
  const Dictionary dictionary = load_dictionary(arguments, console, path);
  const std::vector<Puzzle> puzzles =
      read_puzzles(dictionary, input.read_all(), pack_options(arguments, console, input));
  console.stream([&](const TextSink& sink) { write_pack(puzzles, format, sheet, sink); });
  return Status::yes;
}

}  // namespace

Command print_command() {
  return {"print",
          "PACK",
          1,
          1,
          "Lay out a pack as a worksheet or a table",
          together({{{"format", "NAME", "html (default) for a worksheet with an answer key, or csv",
                      "html csv"}},
                    options_in<SheetOptions>(),
                    without(options_in<AuditOptions>(), "encoding")}),
          true,
          {"wordladder print pack.jsonl --title 'Winter ladders' --word-bank > sheet.html",
           "wordladder print pack.jsonl --format csv > pack.csv"},
          run_print};
}

}  // namespace wordladder::cli
