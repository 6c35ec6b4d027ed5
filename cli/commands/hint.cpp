#include <wordladder/play.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_hint(const Arguments& arguments, Console& console) {
  const std::uint64_t level = arguments.number("--level", 1).value_or(1);
  if (level > 3) throw UsageError("--level must be 1, 2 or 3");
  Searcher searcher(load_dictionary(arguments, console), console.progress());
  const Hint found = hint(searcher, arguments.operands()[0], arguments.operands()[1],
                          arguments.options<PlayOptions>(console));
  const Solution& solution = found.solution;
  note_unlisted_start(console, searcher.dictionary(), solution);
  const auto clue = found.clues.empty() ? std::nullopt : std::optional(found.clues[level - 1]);

  if (arguments.has("--json")) {
    Plain fields = describe(found);
    if (arguments.has("--level")) fields.set("clue", clue);
    console.print_json(fields);
  } else if (!solution) {
    console << explain(searcher.dictionary(), solution, as_flag) << "\n";
  } else if (clue) {
    console << counted(solution.length() - 1, "step") << " to go. " << *clue << "\n";
  } else {
    console << "You are there.\n";
  }
  return status_of(solution);
}

}  // namespace

Command hint_command() {
  return {"hint",
          "FROM TO",
          2,
          2,
          "Suggest the next step toward a word",
          together({{json_option,
                     {"level", "N", "Reveal 1 the position (default), 2 the letter, or 3 the word",
                      "1 2 3"}},
                    without(options_in<PlayOptions>(), "from to extract")}),
          true,
          {"wordladder hint cord warm", "wordladder hint cord warm --level 3",
           "wordladder hint colt warm --played cold,colt"},
          run_hint};
}

}  // namespace wordladder::cli
