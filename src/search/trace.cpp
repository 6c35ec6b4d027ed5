// A search leaves its levels behind in its waves, so a trace is read off afterwards, and tracing
// costs an untraced search nothing.

#include <array>
#include <unordered_set>

#include "search/searcher_state.hpp"

namespace wordladder::detail {

Trace SearcherState::trace_of(const Outcome& outcome, Algorithm algorithm) const {
  if (!outcome.searched) {
    if (!outcome.steps) return {};
    const std::size_t visited = *outcome.steps + 1;
    return {{{Side::forward, 0, {route_.from.spelling(*route_.words)}, visited}}, visited};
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
  if (route_.from.listed()) seen.insert(route_.from.node);
  if (route_.to.listed() && two_ended) seen.insert(route_.to.node);
  unlisted = (route_.from.listed() ? 0U : 1U) + (route_.to.listed() || !two_ended ? 0U : 1U);
  if (!route_.from.listed()) {
    record(Side::forward, 0, {route_.from.word.spelling()}, route_.from.neighbors);
  }
  if (!route_.to.listed() && two_ended) {
    record(Side::backward, 0, {route_.to.word.spelling()}, route_.to.neighbors);
  }

  std::array<std::size_t, 2> turns_taken{};
  for (const Side side : search_.turns()) {
    const Wave& wave = search_.wave(side);
    const std::size_t level = wave.first_level() + turns_taken[static_cast<std::size_t>(side)]++;
    if (wave.level(level).empty()) continue;
    record(side, level, route_.words->sorted_spellings(wave.level(level)),
           level < wave.last_level() ? wave.level(level + 1) : wave.unfinished());
  }

  // A one-way search reaches an unlisted end from any neighbour of it, without a further level.
  const bool end_unseen = outcome.steps && !route_.to.listed() && !two_ended;
  trace.visited = seen.size() + unlisted + (end_unseen ? 1 : 0);
  if (trace.levels.empty()) record(Side::forward, 0, {route_.from.spelling(*route_.words)}, {});
  trace.levels.back().visited = trace.visited;
  return trace;
}

}  // namespace wordladder::detail
