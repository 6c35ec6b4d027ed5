#include <wordladder/puzzle.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

Status run_generate(const Arguments& arguments, Console& console) {
  const PackFormat format = parse_pack_format(arguments.text("--format", "jsonl"));
  if (format != PackFormat::jsonl) arguments.forbid_together("--format", {"--json"});
  const Dictionary dictionary = load_dictionary(arguments, console);
  const auto options = arguments.options<GenerateOptions>(console);
  if (dictionary.options().only != Only::common)
    note_if_ungraded(dictionary, Only::common, console);

  const Pack pack = generate(dictionary, options);
  for (const std::string& note : pack.notes) console.note(note);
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
          "Make a pack of fair puzzles or word chains",
          together({without(options_in<GenerateOptions>(), "encoding"),
                    {{"format", "NAME", "jsonl (default), csv, or html for a worksheet",
                      "jsonl csv html"},
                     {"json", "", "The same as --format jsonl"}}}),
          true,
          {"wordladder generate --theme builtin:winter --count 7 --start-date 2027-01-04 --ramp",
           "wordladder generate --length 3 --par 3-4 --count 6 --style clued --format html > "
           "class.html",
           "wordladder generate --chain 8 --taught digraphs --focus sh,ch --style changes",
           "wordladder generate --from head --to tail"},
          run_generate};
}

}  // namespace wordladder::cli
