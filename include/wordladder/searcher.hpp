#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/dictionary.hpp>
#include <wordladder/ladders.hpp>
#include <wordladder/solution.hpp>

namespace wordladder {
namespace detail {
class SearcherState;
}  // namespace detail

/// Changes the work, never the answer. See docs/searches.md.
enum class Algorithm : std::uint8_t { bfs, level, bidirectional };

enum class Cost : std::uint8_t {
  uncommon,   ///< 1 for each uncommon word between the ends.
  frequency,  ///< The rarity of each word entered; needs a list with frequencies.
  alphabet,   ///< The distance between the old and the new letter; needs substitutions only.
};

/// Each reads the enumerator's own name, and throws Error for any other.
[[nodiscard]] Algorithm parse_algorithm(std::string_view name);
[[nodiscard]] Cost parse_cost(std::string_view name);

struct SearchOptions {
  Algorithm algorithm = Algorithm::bidirectional;
  bool allow_unlisted_end = false;
  bool trace = false;  ///< Record each level, and take no shortcut by components.
};

struct CheapestOptions {
  Cost cost = Cost::uncommon;
  bool allow_unlisted_end = false;
  ProgressCallback progress{};
};

struct Distance {
  std::string word;
  std::size_t steps = 0;
};

/// A map from each word to its steps.
[[nodiscard]] Plain describe(const std::vector<Distance>& distances);
/// Has a cost, though it be null.
[[nodiscard]] Plain describe_cheapest(const Solution& solution);

/// Answers queries on a dictionary, reusing its scratch memory. Make one for each thread.
/// The first word of a query need not be listed. A word that normalize() refuses is an Error.
class Searcher {
 public:
  /// `progress` follows whatever a query has to build on first use, and can cancel that.
  explicit Searcher(Dictionary dictionary, ProgressCallback progress = {});
  Searcher(const Searcher&) = delete;
  Searcher(Searcher&& other) noexcept;
  Searcher& operator=(const Searcher&) = delete;
  Searcher& operator=(Searcher&& other) noexcept;
  ~Searcher();

  [[nodiscard]] const Dictionary& dictionary() const noexcept;

  /// The number of words in a shortest ladder, or 0. Allocates nothing once warm.
  [[nodiscard]] std::size_t length(std::string_view from, std::string_view to,
                                   const SearchOptions& options = {});

  /// Of the shortest ladders, the one with the fewest offensive words, then the fewest uncommon
  /// ones, then the lowest summed rarity, then the first in code point order.
  [[nodiscard]] Solution solve(std::string_view from, std::string_view to,
                               const SearchOptions& options = {});

  /// All the shortest ladders, to count, list, sample or draw.
  [[nodiscard]] ShortestLadders shortest_ladders(std::string_view from, std::string_view to,
                                                 const SearchOptions& options = {});

  /// The cheapest ladder of any length. Ties go to fewer offensive words, then to fewer steps, then
  /// to code point order.
  [[nodiscard]] Solution cheapest(std::string_view from, std::string_view to,
                                  const CheapestOptions& options = {});

  /// `word` and every word in its reach, nearest first and then in code point order.
  [[nodiscard]] std::vector<Distance> distances(std::string_view word);

 private:
  friend struct detail::Access;
  std::unique_ptr<detail::SearcherState> state_;
};

}  // namespace wordladder
