#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>
#include <wordladder/error.hpp>
#include <wordladder/solution.hpp>

namespace wordladder {

struct WordPair {
  std::string_view from;
  std::string_view to;
};

struct BatchOptions {
  bool allow_unlisted_end = false;
  /// Told of each pair with a bad word, in order, on the calling thread; that pair's answer is
  /// empty. Without it the first such Error is thrown.
  std::function<void(std::size_t index, const Error& error)> on_error{};
  ProgressCallback progress{};
};

/// Searcher::length for each pair, on all the dictionary's threads.
/// Large batches share searches between pairs, and so cost far less than a loop.
[[nodiscard]] std::vector<std::size_t> batch_lengths(const Dictionary& dictionary,
                                                     std::span<const WordPair> pairs,
                                                     const BatchOptions& options = {});

/// Searcher::solve for each pair, on all the dictionary's threads.
[[nodiscard]] std::vector<Solution> batch_solve(const Dictionary& dictionary,
                                                std::span<const WordPair> pairs,
                                                const BatchOptions& options = {});

using SolutionVisitor = std::function<void(std::size_t index, Solution solution)>;

/// The same in bounded memory. Each solution is handed to `visit`, or each error to `on_error`, in
/// the order of the pairs and on the calling thread.
void for_each_solution(const Dictionary& dictionary, std::span<const WordPair> pairs,
                       const SolutionVisitor& visit, const BatchOptions& options = {});

}  // namespace wordladder
