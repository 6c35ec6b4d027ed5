#include <wordladder/play.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

void show_result(Console& console, const CheckResult& result) {
  for (const StepProblem& problem : result.problems) {
    console << "Word " << problem.index + 1 << ": " << problem.message << ".\n";
  }
  if (!result.par) {
    console << "Not valid, and no ladder joins its ends.\n";
  } else if (!result.valid()) {
    console << "Not valid. Par is " << *result.par << ".\n";
  } else if (result.steps == result.par) {
    console << "Valid: " << counted(result.steps, "step") << ", which is par.\n";
  } else {
    console << "Valid: " << counted(result.steps, "step") << ", " << result.steps - *result.par
            << " over the par of " << *result.par << ".\n";
  }
}

Status run_check(const Arguments& arguments, Console& console) {
  Searcher searcher(load_dictionary(arguments, console, operand_input(arguments)),
                    console.progress());
  const Ladder ladder = read_operands(arguments, searcher.dictionary(), true);
  const CheckResult result = check(searcher, ladder, arguments.options<PlayOptions>(console));
  note_if_unlisted(console, searcher.dictionary(), ladder.front());
  if (arguments.has("--json")) {
    console.print_json(describe(result));
  } else {
    show_result(console, result);
  }
  return result.valid() ? Status::yes : Status::no;
}

}  // namespace

Command check_command() {
  return {
      "check",
      "WORD...",
      1,
      any_number,
      "Check a ladder and compare it with par",
      together({{json_option}, options_in<PlayOptions>()}),
      true,
      {"wordladder check cold cord card ward warm", "wordladder check 'cat -> cot -> dot -> dog'",
       "wordladder check - --from cold --to warm < answer.txt"},
      run_check};
}

}  // namespace wordladder::cli
