#include <wordladder/fill.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_fill(const Arguments& arguments, Console& console) {
  arguments.require_with("--limit", "--all");
  const std::optional<std::uint64_t> limit = arguments.number("--limit");
  const auto options = arguments.options<FillOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console);

  const Solution solution = fill(dictionary, arguments.operands(), options);
  note_unlisted_start(console, dictionary, solution);
  const bool lists = arguments.has("--all");
  LadderRange range =
      lists && solution ? fill_all(dictionary, arguments.operands(), options) : LadderRange();
  if (arguments.has("--json")) {
    Plain fields = describe(solution);
    if (lists) fields.set("ladders", describe(std::move(range), limit, options.progress));
    console.print_json(fields);
  } else if (lists && solution) {
    show_ladders(console, dictionary, range, limit);
  } else {
    show_solution(console, dictionary, solution);
  }
  return status_of(solution);
}

}  // namespace

Command fill_command() {
  return {"fill",
          "RUNG...",
          2,
          any_number,
          "Complete a ladder; ? or . is any letter",
          together({{json_option,
                     {"all", "", "List every ladder that fits"},
                     {"limit", "N", "With --all, stop after N"}},
                    options_in<FillOptions>()}),
          true,
          {"wordladder fill cold .... .a.. .... warm",
           "wordladder fill cat ... ... ... dog --all --limit 10"},
          run_fill};
}

}  // namespace wordladder::cli
