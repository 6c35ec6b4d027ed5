#include <wordladder/judge.hpp>
#include <wordladder/leetcode.hpp>
#include <wordladder/searcher.hpp>

#include "arguments.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status write_random_cases(const Arguments& arguments, Console& console, const JudgeOptions& asked) {
  arguments.forbid_together("--random", {"--json", "--judge"});
  const std::uint64_t count = arguments.number("--random", 1).value_or(0);
  for (std::uint64_t index = 0; index < count && !console.is_closed(); ++index) {
    console << format_leetcode(random_leetcode_case(asked.task, asked.seed, index));
  }
  return Status::yes;
}

Status judge_solution(const Arguments& arguments, Console& console, const JudgeOptions& asked) {
  const Judgement judgement = judge_command(arguments.text("--judge"), asked);
  console.clear_progress();
  if (arguments.has("--json")) {
    console.print_json(describe(judgement));
  } else {
    console << judgement.report;
  }
  return judgement ? Status::yes : Status::no;
}

Status run_leetcode(const Arguments& arguments, Console& console) {
  arguments.require_with("--time-limit", "--judge");
  const auto asked = arguments.options<JudgeOptions>(console);
  for (const std::string_view job : {"--random", "--judge"}) {
    if (!arguments.has(job)) continue;
    arguments.forbid_together(job, {"--trace", "--algorithm", "--allow-unlisted-end"});
    if (!arguments.operands().empty()) throw UsageError(formatted("{} reads no file", job));
    return (job == "--random" ? write_random_cases : judge_solution)(arguments, console, asked);
  }
  if (arguments.has("--seed")) throw UsageError("--seed needs --random or --judge");

  const auto options = arguments.options<SearchOptions>(console);
  const InputFile input = open_input(arguments.operands().empty() ? "-" : arguments.operands()[0]);
  const LeetCodePaste paste = parse_leetcode_cases(input.read_all(), input.name());
  const LeetCodeTask task = arguments.has("--problem") ? asked.task : paste.task;
  for (const LeetCodeProblem& problem : paste.cases) {
    Searcher searcher{Dictionary(WordList(problem.words))};
    const ShortestLadders ladders = searcher.shortest_ladders(problem.begin, problem.end, options);
    if (arguments.has("--json")) {
      Plain fields = describe(ladders.best());
      if (task == LeetCodeTask::every_ladder) fields.set("ladders", describe(ladders.all()));
      console.print_json(fields);
      continue;
    }
    if (const Solution& best = ladders.best(); best.trace) {
      show_trace(console, searcher.dictionary(), *best.trace);
      if (best) show_ladder_line(console, searcher.dictionary(), best.ladder);
      if (!best) console << explain(searcher.dictionary(), best, as_flag) << "\n";
    }
    console.stream([&](const TextSink& sink) { write_leetcode_answer(ladders, task, sink); });
  }
  return Status::yes;
}

}  // namespace

Command leetcode_command() {
  return {"leetcode",
          "[FILE]",
          0,
          1,
          "Answer pasted LeetCode problems, or judge your solution",
          together({{json_option,
                     {"judge", "COMMAND", "Run your solution on test cases, and show why it fails"},
                     {"random", "N", "Print N test cases that catch the usual mistakes"}},
                    options_in<JudgeOptions>(),
                    options_in<SearchOptions>()}),
          false,
          {"wordladder leetcode problem.txt",
           R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordladder leetcode)",
           "wordladder leetcode --judge 'python3 solution.py'",
           "wordladder leetcode --random 100 --problem 126 > cases.txt"},
          run_leetcode};
}

}  // namespace wordladder::cli
