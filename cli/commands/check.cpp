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
  Ladder ladder;
  for (const std::string& operand : arguments.operands()) {
    // Beside other words, only a comma after one or an arrow on its own is a separator.
    std::vector<std::string> words = split_words(operand);
    const bool whole = arguments.operands().size() > 1 && !words.empty() && !operand.ends_with(',');
    if (whole) words = {operand};
    ladder.insert(ladder.end(), words.begin(), words.end());
  }
  Searcher searcher(load_dictionary(arguments, console), console.progress());
  const CheckResult result = check(searcher, ladder, {arguments.has("--allow-unlisted-end")});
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
      {json_option, unlisted_end_option},
      true,
      {"wordladder check cold cord card ward warm", "wordladder check 'cat -> cot -> dot -> dog'"},
      run_check};
}

}  // namespace wordladder::cli
