#include <utility>

#include "search/searcher_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {
namespace detail {

void SearcherState::run(std::string_view from, std::string_view to, const SearchOptions& options) {
  const DictionaryState& words = state_of(dictionary);
  steps.reset();
  searched = false;
  reason = route.plan(words, from, to, options.allow_unlisted_end);
  if (reason) return;

  steps = route.steps_without_search(words.moves());
  if (!steps && (options.trace || route.connected())) {
    steps = search.steps(route.graph->links(), route.from.seeds(), route.to.seeds(),
                         options.algorithm, options.trace);
    searched = true;
  }
  if (!steps) reason = Reason::not_connected;
}

Solution SearcherState::describe(const SearchOptions& options) const {
  Solution solution = route.blank_solution();
  solution.reason = reason;
  if (options.trace) solution.trace = trace_of(*this, options.algorithm);
  return solution;
}

LadderGraph SearcherState::ladders() {
  return {route, search, steps.value_or(0), state_of(dictionary).grades(), scratch};
}

}  // namespace detail

using namespace detail;

Algorithm parse_algorithm(std::string_view name) {
  return parse_name<Algorithm>("algorithm", name, "bfs", "level", "bidirectional");
}

Searcher::Searcher(Dictionary dictionary)
    : state_(std::make_unique<SearcherState>(SearcherState{std::move(dictionary)})) {}
Searcher::Searcher(Searcher&& other) noexcept = default;
Searcher& Searcher::operator=(Searcher&& other) noexcept = default;
Searcher::~Searcher() = default;

const Dictionary& Searcher::dictionary() const noexcept { return state_->dictionary; }

std::size_t Searcher::length(std::string_view from, std::string_view to,
                             const SearchOptions& options) {
  state_->run(from, to, options);
  const std::optional<std::size_t> steps = state_->steps;
  return steps ? *steps + 1 : 0;
}

Solution Searcher::solve(std::string_view from, std::string_view to, const SearchOptions& options) {
  state_->run(from, to, options);
  Solution solution = state_->describe(options);
  if (state_->steps) solution.ladder = state_->ladders().best();
  return solution;
}

ShortestLadders Searcher::shortest_ladders(std::string_view from, std::string_view to,
                                           const SearchOptions& options) {
  state_->run(from, to, options);
  Solution best = state_->describe(options);
  std::shared_ptr<const LadderGraph> graph;
  if (state_->steps) {
    graph = std::make_shared<LadderGraph>(state_->ladders());
    best.ladder = graph->best();
  }
  return Access::make<ShortestLadders>(std::move(best), std::move(graph));
}

std::vector<Distance> Searcher::distances(std::string_view word) {
  Route& route = state_->route;
  route.plan(state_of(dictionary()), word, word, true);
  const Wave& wave = state_->search.flood(route.graph->links(), route.from.seeds());

  std::vector<Distance> found;
  if (!route.from.listed()) found.push_back({route.from.word.spelling(), 0});
  for (std::size_t level = wave.first_level(); level <= wave.last_level(); ++level) {
    for (std::string& reached : route.words->sorted_spellings(wave.level(level))) {
      found.push_back({std::move(reached), level});
    }
  }
  return found;
}

}  // namespace wordladder
