// What the makers of test cases share, and the judge's own cases.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/leetcode.hpp>

#include "english/flavour.hpp"

namespace wordladder::detail {

// As the site states them.
struct CaseBounds {
  std::string_view alphabet;
  std::size_t shortest;
  std::size_t longest;
  std::size_t most_words;
  std::size_t fewest_words = 1;
};

inline CaseBounds bounds_of(LeetCodeTask task) {
  constexpr std::string_view english = "abcdefghijklmnopqrstuvwxyz";
  if (task == LeetCodeTask::mutations) return {"ACGT", 8, 8, 10, 0};
  if (task == LeetCodeTask::length) return {english, 1, 10, 5000};
  return {english, 1, 5, 500};
}

inline bool is_rude(const std::string& word) { return english_flavour(word) == Flavour::hurtful; }

inline bool are_one_step_apart(std::string_view first, std::string_view second) {
  if (first.size() != second.size()) return false;
  std::size_t differences = 0;
  for (std::size_t at = 0; at < first.size(); ++at)
    differences += first[at] != second[at] ? 1U : 0U;
  return differences == 1;
}

// What makes a case hard work.
enum class Strain : std::uint8_t { none, ties, size };

struct JudgeCase {
  LeetCodeProblem problem;
  Strain strain = Strain::none;
};

// The site's example, then the others from the smallest up.
std::vector<JudgeCase> judge_cases(LeetCodeTask task, std::uint64_t seed);

}  // namespace wordladder::detail
