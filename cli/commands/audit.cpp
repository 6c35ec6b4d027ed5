#include <wordladder/puzzle.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_audit(const Arguments& arguments, Console& console) {
  const std::string& path = arguments.operands()[0];
  const InputFile input = open_input(path);
  const Dictionary dictionary = load_dictionary(arguments, console, path);
  const AuditResult result =
      audit(dictionary, input.read_all(), pack_options(arguments, console, input.name()));

  if (arguments.has("--json")) {
    console.print_json(describe(result));
  } else {
    for (const PackProblem& problem : result.problems) {
      console << escape::terminal(input.name()) << ":" << problem.line << ": " << name(problem.kind)
              << ": " << problem.message << "\n";
    }
    console << counted(result.puzzles, "puzzle") << ", "
            << counted(result.problems.size(), "problem") << "\n";
  }
  return result.problems.empty() ? Status::yes : Status::no;
}

}  // namespace

Command audit_command() {
  return {"audit",
          "PACK",
          1,
          1,
          "Recheck a pack of puzzles against a list",
          together({{json_option}, without(options_in<AuditOptions>(), "encoding")}),
          true,
          {"wordladder audit pack.jsonl", "wordladder audit pack.jsonl --words new-list.txt"},
          run_audit};
}

}  // namespace wordladder::cli
