#include <wordladder/play.hpp>

#include "load.hpp"
#include "read/decode.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

// It is never refused, even if it starts as a picture or an archive would.
std::string reply_in(const Arguments& arguments) {
  if (operand_input(arguments).empty()) return join(arguments.operands(), " ");
  std::string bytes = open_input("-").read_all();
  try {
    return whole_text(memory_source(bytes), encoding_of("-", arguments));
  } catch (const Error& error) {
    if (error.code() == ErrorCode::bad_argument) throw;
    return bytes;
  }
}

void show_result(Console& console, const CheckResult& result) {
  if (result.ladder.empty()) {
    console << "Not valid: there is no ladder in it.\n";
    return;
  }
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
  const auto options = arguments.options<PlayOptions>(console);
  const Ladder ladder = options.extract
                            ? read_ladder(searcher.dictionary(), reply_in(arguments), options)
                            : read_operands(arguments, searcher.dictionary(), true);
  const CheckResult result = check(searcher, ladder, options);
  if (!ladder.empty()) note_if_unlisted(console, searcher.dictionary(), ladder.front());
  if (arguments.has("--json")) {
    console.print_json(describe(result));
  } else {
    if (options.extract && !ladder.empty())
      show_ladder_line(console, searcher.dictionary(), result.ladder);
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
      together({{json_option}, without(options_in<PlayOptions>(), "played")}),
      true,
      {"wordladder check cold cord card ward warm", "wordladder check 'cat -> cot -> dot -> dog'",
       "wordladder check - --from cold --to warm < answer.txt",
       "wordladder check - --from cold --to warm --extract --json < reply.txt"},
      run_check};
}

}  // namespace wordladder::cli
