#include <algorithm>
#include <cassert>
#include <utility>

#include "search/searcher_state.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {
namespace detail {

std::optional<Reason> SearcherState::plan(std::string_view from, std::string_view to,
                                          bool allow_unlisted_end) {
  return route_.plan(words_, from, to, allow_unlisted_end, progress_);
}

SearcherState::Outcome SearcherState::search(std::string_view from, std::string_view to,
                                             const SearchOptions& options,
                                             const Passable* passable) {
  const auto reason = plan(from, to, options.allow_unlisted_end);
  return reason ? Outcome{.reason = reason} : search_planned(options, passable);
}

SearcherState::Outcome SearcherState::search_planned(const SearchOptions& options,
                                                     const Passable* passable) {
  Outcome outcome{route_.steps_without_search(words_.moves())};
  if (!outcome.steps && (options.trace || route_.connected())) {
    outcome.steps = search_.steps(route_.graph->links(), route_.from.seeds(), route_.to.seeds(),
                                  options.algorithm, options.trace, passable);
    outcome.searched = true;
  }
  if (!outcome.steps) outcome.reason = Reason::not_connected;
  return outcome;
}

// The whole query for listed words that are given as they are printed, once their index is built.
std::size_t SearcherState::length_by_spelling(std::string_view from, std::string_view to) const {
  if (!words_.options().index || from.size() > max_word_letters) return DistanceIndex::unknown;
  // A word with a letter of several code points is not found under this count.
  std::size_t points = from.size();
  if (!std::ranges::all_of(from, [](char byte) { return byte_of(byte) < 0x80; }))
    points = static_cast<std::size_t>(points_in(from));
  const DistanceIndex* const index = words_.index_if_built(words_.scope_of(points));
  return index == nullptr ? DistanceIndex::unknown : index->length(from, to);
}

std::size_t SearcherState::planned_steps_by_index() const {
  if (!words_.options().index || route_.steps_without_search(words_.moves()))
    return DistanceIndex::unknown;
  const Seeds from = route_.from.seeds();
  const DistanceIndex* const index =
      words_.index(words_.scope_of(route_.from.word.size()), from.nodes, progress_);
  return index == nullptr ? DistanceIndex::unknown : index->steps(from, route_.to.seeds());
}

std::size_t SearcherState::length(std::string_view from, std::string_view to,
                                  const SearchOptions& options) {
  const std::size_t length = length_by_spelling(from, to);
  if (length != DistanceIndex::unknown) return length;
  if (plan(from, to, options.allow_unlisted_end)) return 0;
  const std::size_t steps = planned_steps_by_index();
  return steps != DistanceIndex::unknown ? steps + 1 : search_planned(options).length();
}

std::variant<std::size_t, SearcherState::ListedPair> SearcherState::length_or_pair(
    std::string_view from, std::string_view to, const SearchOptions& options) {
  if (const std::size_t length = length_by_spelling(from, to); length != DistanceIndex::unknown)
    return length;
  if (plan(from, to, options.allow_unlisted_end)) return std::size_t{0};
  if (const std::size_t steps = planned_steps_by_index(); steps != DistanceIndex::unknown)
    return steps + 1;
  const ListedPair pair{route_.graph, route_.from.node, route_.to.node};
  if (route_.from.listed() && route_.to.listed() && pair.from != pair.to && route_.connected())
    return pair;
  return search_planned(options).length();
}

std::pair<Solution, std::optional<LadderGraph>> SearcherState::shortest(
    std::string_view from, std::string_view to, const SearchOptions& options,
    const RungTest& allows) {
  const Passable passable = [&](Node node) {
    return node == route_.from.node || node == route_.to.node || allows(*route_.words, node);
  };
  const Outcome outcome = search(from, to, options, allows ? &passable : nullptr);
  Solution best = route_.blank_solution(outcome.reason);
  if (options.trace) best.trace = trace_of(outcome, options.algorithm);
  if (!outcome.steps) return {std::move(best), std::nullopt};
  LadderGraph graph(route_, search_, *outcome.steps, words_.grades(), scratch_);
  set_ladder(best, graph.best(), words_);
  return {std::move(best), std::move(graph)};
}

std::vector<Distance> SearcherState::distances(std::string_view word) {
  plan(word, word, true);
  assert(route_.graph != nullptr);
  const Wave& wave = search_.flood(route_.graph->links(), route_.from.seeds());

  std::vector<Distance> found;
  if (!route_.from.listed()) found.push_back({route_.from.word.spelling(), 0});
  for (std::size_t level = wave.first_level(); level <= wave.last_level(); ++level) {
    for (std::string& reached : route_.words->sorted_spellings(wave.level(level))) {
      found.push_back({std::move(reached), level});
    }
  }
  found[0].word = route_.from.spelling(*route_.words);
  return found;
}

}  // namespace detail

using namespace detail;

Algorithm parse_algorithm(std::string_view name) {
  return parse_name<Algorithm>("algorithm", name, "bfs", "level", "bidirectional");
}

Searcher::Searcher(Dictionary dictionary, ProgressCallback progress)
    : state_(std::make_unique<SearcherState>(std::move(dictionary), std::move(progress))) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

const Dictionary& Searcher::dictionary() const noexcept { return state_->dictionary(); }

std::size_t Searcher::length(std::string_view from, std::string_view to,
                             const SearchOptions& options) {
  return state_->length(from, to, options);
}

Solution Searcher::solve(std::string_view from, std::string_view to, const SearchOptions& options) {
  return state_->shortest(from, to, options).first;
}

ShortestLadders Searcher::shortest_ladders(std::string_view from, std::string_view to,
                                           const SearchOptions& options) {
  auto [best, graph] = state_->shortest(from, to, options);
  return Access::make<ShortestLadders>(
      std::move(best), graph ? std::make_shared<const LadderGraph>(std::move(*graph)) : nullptr);
}

Solution Searcher::cheapest(std::string_view from, std::string_view to,
                            const CheapestOptions& options) {
  return state_->cheapest(from, to, options);
}

std::vector<Distance> Searcher::distances(std::string_view word) { return state_->distances(word); }

}  // namespace wordladder
