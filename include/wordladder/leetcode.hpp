#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordladder {

/// LeetCode 127: the number of words in a shortest ladder from `begin` to `end`, or 0.
/// `begin` need not be in `words`; `end` must be. For many queries, use a Searcher.
[[nodiscard]] int ladder_length(const std::string& begin, const std::string& end,
                                const std::vector<std::string>& words);

struct LeetCodeProblem {
  std::string begin{};
  std::string end{};
  std::vector<std::string> words{};
};

/// Reads a problem as the site shows it: the statement, or the three-line test case.
/// `name` stands for the input in an Error.
[[nodiscard]] LeetCodeProblem parse_leetcode(std::string_view text, const std::string& name = {});

}  // namespace wordladder
