#pragma once

#include <optional>
#include <variant>
#include <wordladder/searcher.hpp>

#include "search/ladder_graph.hpp"
#include "search/route.hpp"

namespace wordladder::detail {

// What a Searcher is inside. Each call is a whole query, and its result points into no scratch
// memory, so calls may come in any order.
class SearcherState {
 public:
  // Two different listed words of one component.
  struct ListedPair {
    const Graph* graph;
    Node from;
    Node to;
  };

  SearcherState(Dictionary dictionary, ProgressCallback progress)
      : dictionary_(std::move(dictionary)), progress_(std::move(progress)) {}

  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }

  std::size_t length(std::string_view from, std::string_view to, const SearchOptions& options);
  // The same, but a search between listed words is left to the caller, who may share it.
  std::variant<std::size_t, ListedPair> length_or_pair(std::string_view from, std::string_view to,
                                                       const SearchOptions& options);

  // Whether a word may stand between the ends.
  using RungTest = std::function<bool(const WordSet& words, Node node)>;
  // The best ladder or the reason for none, and the graph of all the ladders if there are any.
  std::pair<Solution, std::optional<LadderGraph>> shortest(std::string_view from,
                                                           std::string_view to,
                                                           const SearchOptions& options,
                                                           const RungTest& allows = {});
  Solution cheapest(std::string_view from, std::string_view to, const CheapestOptions& options);
  std::vector<Distance> distances(std::string_view word);

 private:
  struct Outcome {
    std::optional<std::size_t> steps{};
    std::optional<Reason> reason{};  // Set when `steps` is not.
    bool searched = false;           // Whether search_ holds this query's waves.

    [[nodiscard]] std::size_t length() const { return steps ? *steps + 1 : 0; }
  };

  std::optional<Reason> plan(std::string_view from, std::string_view to, bool allow_unlisted_end);
  [[nodiscard]] std::size_t length_by_spelling(std::string_view from, std::string_view to) const;
  [[nodiscard]] std::size_t planned_steps_by_index() const;
  Outcome search(std::string_view from, std::string_view to, const SearchOptions& options,
                 const Passable* passable = nullptr);
  Outcome search_planned(const SearchOptions& options, const Passable* passable = nullptr);
  [[nodiscard]] Trace trace_of(const Outcome& outcome, Algorithm algorithm) const;

  Dictionary dictionary_;
  const DictionaryState& words_ = state_of(dictionary_);
  ProgressCallback progress_;
  Route route_{words_};
  LevelSearch search_;
  StampedMap<std::uint32_t> scratch_;
};

}  // namespace wordladder::detail
