#include <wordladder/puzzle.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

GenerateOptions options_of(const Arguments& arguments) {
  GenerateOptions options{.length = arguments.number("--length", 1),
                          .count = arguments.number("--count", 1).value_or(1),
                          .seed = arguments.number("--seed").value_or(0),
                          .unique = arguments.has("--unique"),
                          .to = arguments.text("--to"),
                          .start_date = arguments.text("--start-date"),
                          .speller = as_flag};
  if (arguments.has("--par")) {
    const std::string range = arguments.text("--par");
    const std::size_t dash = range.find('-', 1);
    options.min_par = parse_number("--par", range.substr(0, dash), 1);
    options.max_par = dash == std::string::npos ? options.min_par
                                                : parse_number("--par", range.substr(dash + 1), 1);
  }
  return options;
}

Status run_generate(const Arguments& arguments, Console& console) {
  const PackFormat format = parse_pack_format(arguments.text("--format", "jsonl"));
  if (format != PackFormat::jsonl) arguments.forbid_together("--format", {"--json"});
  GenerateOptions options = options_of(arguments);
  options.progress = console.progress();
  const Dictionary dictionary = load_dictionary(arguments, console);
  if (dictionary.options().only != Only::common)
    note_if_ungraded(dictionary, Only::common, console);
  const Pack pack = generate(dictionary, options);
  if (!pack.shortfall.empty()) {
    console.note(pack.shortfall);
    return Status::no;
  }
  console.stream([&](const TextSink& sink) { write_pack(pack.puzzles, format, sink); });
  return Status::yes;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "",
          0,
          0,
          "Make a pack of fair puzzles",
          {{"--length", "N", "Letters in each end (default: those of --to, else 4)"},
           {"--par", "A[-B]", "Steps in each puzzle, spread over a range (default: 4-6)"},
           {"--count", "N", "How many puzzles (default: 1)"},
           {"--seed", "S", "Another seed gives another pack (default: 0)"},
           {"--unique", "", "Only puzzles with one shortest ladder"},
           {"--to", "WORD", "End every puzzle with this word"},
           {"--start-date", "DATE", "Date the puzzles, one a day from YYYY-MM-DD"},
           {"--format", "NAME", "jsonl (default), csv, or html for a worksheet", "jsonl csv html"},
           {"--json", "", "The same as --format jsonl"}},
          true,
          {"wordladder generate --par 5-7 --count 365 --unique --start-date 2027-01-01",
           "wordladder generate --length 3 --par 3-4 --count 12 --format html > class.html"},
          run_generate};
}

}  // namespace wordladder::cli
