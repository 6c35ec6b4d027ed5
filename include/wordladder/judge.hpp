// Judges a learner's own solution to LeetCode 126, 127 or 433. See docs/searches.md.
#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>
#include <wordladder/leetcode.hpp>

namespace wordladder {

struct JudgeOptions {
  LeetCodeTask task = LeetCodeTask::length;
  std::uint64_t seed = 0;
  std::chrono::milliseconds time_limit{2000};  ///< For each case.
  ProgressCallback progress{};
};

enum class Verdict : std::uint8_t { accepted, wrong, slow, crashed };

[[nodiscard]] std::string_view name(Verdict verdict);

struct Judgement {
  Verdict verdict = Verdict::accepted;
  std::uint64_t passed = 0;  ///< How many cases it got right before any failure.
  /// No word can be dropped from it, unless its size is what made the solution slow.
  std::optional<LeetCodeProblem> failed_case{};
  Plain expected{};       ///< A number, or a list of ladders.
  Plain got{};            ///< The same, or else text: what was no answer, or the cause of a crash.
  Ladder ladder{};        ///< A shortest one, if there is any.
  std::string mistake{};  ///< A sentence, if the failure shows a known mistake.
  std::string report{};   ///< All of this, for a person to read.

  explicit operator bool() const noexcept { return verdict == Verdict::accepted; }
};

/// Leaves out the report.
[[nodiscard]] Plain describe(const Judgement& judgement);

/// One run of a solution.
struct Attempt {
  /// `accepted` stands for any run that ended well, whatever it answered.
  Verdict ending = Verdict::accepted;
  std::string output{};  ///< Ends with the answer, or with the cause of a crash.
};

/// Runs a solution on a case, and stops it if it passes the limit.
using Runner = std::function<Attempt(const LeetCodeProblem&, std::chrono::milliseconds limit)>;

[[nodiscard]] Judgement judge_runner(const Runner& run, const JudgeOptions& options = {});

/// Runs a shell command once a case, with format_leetcode() of it as its standard input.
[[nodiscard]] Judgement judge_command(const std::string& command, const JudgeOptions& options = {});

/// What judge() is made of: `solve` gives a number or a list of ladders.
[[nodiscard]] Judgement judge_plain(const std::function<Plain(LeetCodeProblem&)>& solve,
                                    const JudgeOptions& options = {});

/// Judges a function with the site's signature. One that returns ladders is taken for 126.
/// Each case runs in a fork, which a crash or a hang cannot outlive. Windows has no fork, so there
/// only an exception is caught.
template <std::invocable<std::string&, std::string&, Ladder&> Function>
[[nodiscard]] Judgement judge(Function function, const JudgeOptions& given = {}) {
  using Result = std::invoke_result_t<Function, std::string&, std::string&, Ladder&>;
  JudgeOptions options = given;
  options.task = std::integral<Result> ? given.task : LeetCodeTask::every_ladder;
  const auto solve = [&](LeetCodeProblem& problem) -> Plain {
    const auto answer = function(problem.begin, problem.end, problem.words);
    if constexpr (std::integral<Result>) {
      return Plain::Decimal{std::to_string(answer)};
    } else {
      return answer;
    }
  };
  return judge_plain(solve, options);
}

/// `judge(&Solution::ladderLength)` makes a new Solution for each case, as the site does.
template <class Method, std::default_initializable Class>
[[nodiscard]] Judgement judge(Method Class::* method, const JudgeOptions& options = {}) {
  const auto function = [method](std::string& begin, std::string& end, Ladder& words) {
    Class solution{};
    return (solution.*method)(begin, end, words);
  };
  return judge(function, options);
}

}  // namespace wordladder
