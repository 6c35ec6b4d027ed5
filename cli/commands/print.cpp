#include <algorithm>
#include <wordladder/puzzle.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

// One for each pack. In a book, a file's name serves by default.
std::vector<std::string> section_titles(const Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands();
  std::vector<std::string> titles = arguments.all("--section");
  if (!titles.empty() && titles.size() != paths.size()) {
    throw UsageError(formatted("give --section once for each pack: {} for {}",
                               counted(titles.size(), "heading"), counted(paths.size(), "pack")));
  }
  for (std::size_t at = titles.size(); at < paths.size(); ++at) {
    const bool is_named = paths.size() > 1 && paths[at] != "-" && !os::pipe_at(paths[at]);
    titles.push_back(is_named ? stem_of(paths[at]) : "");
  }
  return titles;
}

Status run_print(const Arguments& arguments, Console& console) {
  const bool is_table = index_of_name("format", arguments.text("--format", "html"),
                                      std::to_array<std::string_view>({"html", "csv"})) == 1;
  const PackFormat format = is_table ? PackFormat::csv : PackFormat::html;
  const SheetOptions sheet = sheet_options_from(Request(arguments.given<SheetOptions>()), format);
  if (is_table) arguments.forbid_together("--format", {"--section"});
  const std::vector<std::string>& paths = arguments.operands();
  const std::vector<std::string> titles = section_titles(arguments);
  if (std::ranges::count(paths, "-") > 1) throw UsageError("standard input can be read only once");

  const Dictionary dictionary =
      load_dictionary(arguments, console, std::ranges::count(paths, "-") > 0 ? "-" : paths[0]);
  AuditOptions reading = pack_options(arguments, console);
  std::vector<Section> sections;
  for (std::size_t at = 0; at < paths.size(); ++at) {
    const InputFile input = open_input(paths[at]);
    reading.name = input.name();
    sections.push_back({titles[at], read_puzzles(dictionary, input.read_all(), reading)});
  }
  console.stream([&](const TextSink& sink) { write_book(sections, format, sheet, sink); });
  return Status::yes;
}

}  // namespace

Command print_command() {
  return {
      "print",
      "PACK...",
      1,
      any_number,
      "Lay out packs as a worksheet, a book or a table",
      together(
          {{{"format", "NAME", "html (default) for a worksheet with an answer key, or csv",
             "html csv"},
            {"section", "TEXT",
             "The heading of each pack in turn (default: in a book, its file's name)", "", true}},
           options_in<SheetOptions>(),
           without(options_in<AuditOptions>(), "encoding")}),
      true,
      {"wordladder print pack.jsonl --title 'Winter ladders' --word-bank > sheet.html",
       "wordladder print easy.jsonl hard.jsonl --paper 6x9in --per-page 2 --no-name > book.html",
       "wordladder print pack.jsonl --format csv > pack.csv"},
      run_print};
}

}  // namespace wordladder::cli
