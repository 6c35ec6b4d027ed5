#pragma once

#include <set>

#include "scenario.hpp"

namespace wordladder::test {

// As the site states them.
inline void expect_within_bounds(const LeetCodeProblem& problem, LeetCodeTask task) {
  const bool genes = task == LeetCodeTask::mutations;
  const bool large = task == LeetCodeTask::length;
  const std::size_t letters = problem.begin.size();
  EXPECT_TRUE(genes ? letters == 8 : letters >= 1 && letters <= (large ? 10U : 5U));
  EXPECT_TRUE(genes ? problem.words.size() <= 10
                    : !problem.words.empty() && problem.words.size() <= (large ? 5000U : 500U));
  EXPECT_NE(problem.begin, problem.end);
  std::set<std::string> all(problem.words.begin(), problem.words.end());
  EXPECT_EQ(all.size(), problem.words.size());
  all.insert({problem.begin, problem.end});
  for (const std::string& word : all) {
    ASSERT_EQ(word.size(), letters);
    ASSERT_EQ(word.find_first_not_of(genes ? "ACGT" : "abcdefghijklmnopqrstuvwxyz"),
              std::string::npos);
  }
}

}  // namespace wordladder::test
