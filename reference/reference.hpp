// The three textbook solutions, for words of a to z. They are the tests' oracle and the
// benchmarks' baseline. Each returns the number of words in a shortest ladder, or 0.
#pragma once

#include <string>
#include <unordered_set>

namespace reference {

using Words = std::unordered_set<std::string>;

// Records each word's distance as it is found.
int bfs(const std::string& begin, const std::string& end, const Words& words);

// Expands one whole level at a time, with a visited set.
int level(const std::string& begin, const std::string& end, const Words& words);

// Grows from both ends, always from the smaller frontier.
int bidirectional(const std::string& begin, const std::string& end, const Words& words);

}  // namespace reference
