// One run of a solution, beside the right answer.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>
#include <wordladder/judge.hpp>

#include "leetcode/cases.hpp"

namespace wordladder::detail {

// Ladders are sorted, as the site takes them in any order. Text is what is no answer.
using CaseAnswer = std::variant<std::string, std::int64_t, std::vector<Ladder>>;

struct Trial {
  LeetCodeProblem problem;
  Verdict verdict = Verdict::accepted;
  CaseAnswer expected{};
  CaseAnswer got{};
  Ladder ladder{};
};

using TryCase = std::function<Trial(const LeetCodeProblem&)>;

// The right answer and a ladder, with no run yet.
Trial trial_of(const LeetCodeProblem& problem, LeetCodeTask task);
// Takes the answer from the end of the output, as a learner may print other things before it.
void record(Trial& trial, const Attempt& attempt);

// A sentence, or nothing. It may try more cases to be sure.
std::string mistake_in(const Trial& failure, Strain strain, LeetCodeTask task, const TryCase& run);

}  // namespace wordladder::detail
