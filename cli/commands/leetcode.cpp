#include <wordladder/leetcode.hpp>
#include <wordladder/searcher.hpp>

#include "arguments.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

Status run_leetcode(const Arguments& arguments, Console& console) {
  arguments.require_with("--trace", "--json");
  const SearchOptions options{parse_algorithm(arguments.text("--algorithm", "bidirectional")),
                              arguments.has("--allow-unlisted-end"), arguments.has("--trace")};
  const InputFile input = open_input(arguments.operands().empty() ? "-" : arguments.operands()[0]);
  const LeetCodeProblem problem = parse_leetcode(input.read_all(), input.name());
  Searcher searcher{Dictionary(WordList(problem.words))};
  if (arguments.has("--json")) {
    console.print_json(describe(searcher.solve(problem.begin, problem.end, options)));
  } else {
    console << searcher.length(problem.begin, problem.end, options) << "\n";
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
      "Answer a pasted LeetCode 127 problem",
      {json_option,
       unlisted_end_option,
       {"--algorithm", "NAME", "bfs, level or bidirectional (default)", "bfs level bidirectional"},
       {"--trace", "", "With --json, add each level of the search"}},
      false,
      {"wordladder leetcode problem.txt",
       R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordladder leetcode)"},
      run_leetcode};
}

}  // namespace wordladder::cli
