#include <wordladder/leetcode.hpp>
#include <wordladder/searcher.hpp>

#include "arguments.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status write_random_cases(const Arguments& arguments, Console& console, LeetCodeTask task) {
  arguments.forbid_together("--random",
                            {"--json", "--trace", "--algorithm", "--allow-unlisted-end"});
  if (!arguments.operands().empty()) throw UsageError("--random reads no file");
  const std::uint64_t seed = arguments.number("--seed").value_or(0);
  const std::uint64_t count = arguments.number("--random", 1).value_or(0);
  for (std::uint64_t index = 0; index < count && !console.is_closed(); ++index) {
    console << format_leetcode(random_leetcode_case(task, seed, index));
  }
  return Status::yes;
}

Status run_leetcode(const Arguments& arguments, Console& console) {
  arguments.require_with("--seed", "--random");
  LeetCodeTask task = leetcode_task(arguments.number("--problem").value_or(127));
  if (arguments.has("--random")) return write_random_cases(arguments, console, task);

  const auto options = arguments.options<SearchOptions>(console);
  const InputFile input = open_input(arguments.operands().empty() ? "-" : arguments.operands()[0]);
  const LeetCodePaste paste = parse_leetcode_cases(input.read_all(), input.name());
  if (!arguments.has("--problem")) {
    task = paste.task;
    if (paste.shows_lists)
      console.note("the pasted output is a list; for every shortest ladder, give --problem 126");
  }
  for (const LeetCodeProblem& problem : paste.cases) {
    Searcher searcher{Dictionary(WordList(problem.words))};
    const ShortestLadders ladders = searcher.shortest_ladders(problem.begin, problem.end, options);
    if (arguments.has("--json")) {
      Plain fields = describe(ladders.best());
      if (task == LeetCodeTask::every_ladder) fields.set("ladders", describe(ladders.all()));
      console.print_json(fields);
      continue;
    }
    if (ladders.best().trace) show_trace(console, searcher.dictionary(), *ladders.best().trace);
    console.stream([&](const TextSink& sink) { write_leetcode_answer(ladders, task, sink); });
  }
  return Status::yes;
}

}  // namespace

Command leetcode_command() {
  return {
      "leetcode",
      "[FILE]",
      0,
      1,
      "Answer pasted LeetCode problems, or make test cases",
      together({{json_option,
                 {"problem", "N", "127 (default), 126 for every ladder, or 433 (default for genes)",
                  "126 127 433"},
                 {"random", "N", "Print N test cases that catch the usual mistakes"},
                 {"seed", "S", "The seed for --random (default: 0)"}},
                options_in<SearchOptions>()}),
      false,
      {"wordladder leetcode problem.txt",
       R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordladder leetcode)",
       "wordladder leetcode --random 100 --problem 126 > cases.txt"},
      run_leetcode};
}

}  // namespace wordladder::cli
