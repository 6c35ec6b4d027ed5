// A search leaves its levels behind in its waves, so a trace is read off afterwards, and tracing
// costs an untraced search nothing.

#include <array>
#include <unordered_set>

#include "search/searcher_state.hpp"

namespace wordladder::detail {

Trace trace_of(const SearcherState& state, Algorithm algorithm) {
  const Route& route = state.route;
  if (!state.searched) {
    if (!state.steps) return {};
    const std::size_t visited = *state.steps + 1;
    return {{{Side::forward, 0, {route.from.spelling(*route.words)}, visited}}, visited};
  }

  Trace trace;
  std::unordered_set<Node> seen;
  std::size_t unlisted = 0;
  const auto record = [&](Side side, std::size_t level, std::vector<std::string> frontier,
                          std::span<const Node> found) {
    seen.insert(found.begin(), found.end());
    trace.levels.push_back({side, level, std::move(frontier), seen.size() + unlisted});
  };

  const bool two_ended = algorithm == Algorithm::bidirectional;
  if (route.from.listed()) seen.insert(route.from.node);
  if (route.to.listed() && two_ended) seen.insert(route.to.node);
  unlisted = (route.from.listed() ? 0U : 1U) + (route.to.listed() || !two_ended ? 0U : 1U);
  if (!route.from.listed()) {
    record(Side::forward, 0, {route.from.word.spelling()}, route.from.neighbors);
  }
  if (!route.to.listed() && two_ended) {
    record(Side::backward, 0, {route.to.word.spelling()}, route.to.neighbors);
  }

  std::array<std::size_t, 2> turns_taken{};
  for (const Side side : state.search.turns()) {
    const Wave& wave = state.search.wave(side);
    const std::size_t level = wave.first_level() + turns_taken[static_cast<std::size_t>(side)]++;
    if (wave.level(level).empty()) continue;
    record(side, level, route.words->sorted_spellings(wave.level(level)),
           level < wave.last_level() ? wave.level(level + 1) : wave.unfinished());
  }

  // A one-way search reaches an unlisted end from any neighbour of it, without a further level.
  const bool end_unseen = state.steps && !route.to.listed() && !two_ended;
  trace.visited = seen.size() + unlisted + (end_unseen ? 1 : 0);
  if (trace.levels.empty()) record(Side::forward, 0, {route.from.spelling(*route.words)}, {});
  trace.levels.back().visited = trace.visited;
  return trace;
}

}  // namespace wordladder::detail
