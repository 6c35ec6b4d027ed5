#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/searcher.hpp>

namespace wordladder {

/// LeetCode 127: the number of words in a shortest ladder from `begin` to `end`, or 0.
/// `begin` need not be in `words`; `end` must be. For many queries, use a Searcher.
[[nodiscard]] int ladder_length(const std::string& begin, const std::string& end,
                                const std::vector<std::string>& words);

/// One test case.
struct LeetCodeProblem {
  std::string begin{};
  std::string end{};
  std::vector<std::string> words{};
};

[[nodiscard]] Plain describe(const LeetCodeProblem& problem);

/// What is asked, by the problem's number.
enum class LeetCodeTask : std::uint16_t { every_ladder = 126, length = 127, mutations = 433 };

/// Throws Error for any other number.
[[nodiscard]] LeetCodeTask leetcode_task(std::uint64_t number);

struct LeetCodePaste {
  std::vector<LeetCodeProblem> cases{};  ///< At least one.
  /// Told by its genes, its output or its title.
  LeetCodeTask task = LeetCodeTask::length;
};

/// Reads every case of a problem as the site shows it: statements, or three-line test cases.
/// `name` stands for the input in an Error.
[[nodiscard]] LeetCodePaste parse_leetcode_cases(std::string_view text,
                                                 const std::string& name = {});
/// The first of them.
[[nodiscard]] LeetCodeProblem parse_leetcode(std::string_view text, const std::string& name = {});

/// Writes one line, as the site shows its output: the length, every shortest ladder as a JSON array
/// in code point order, or the steps with -1 for none.
void write_leetcode_answer(const ShortestLadders& ladders, LeetCodeTask task, const TextSink& sink);

/// Case number `index` for a seed, within the problem's bounds. Any eight in a row have each of the
/// traps that docs/usage.md lists.
[[nodiscard]] LeetCodeProblem random_leetcode_case(LeetCodeTask task, std::uint64_t seed,
                                                   std::uint64_t index);
/// The three-line form.
[[nodiscard]] std::string format_leetcode(const LeetCodeProblem& problem);

}  // namespace wordladder
