#pragma once

#include <optional>
#include <wordladder/searcher.hpp>

#include "search/ladder_graph.hpp"
#include "search/route.hpp"

namespace wordladder::detail {

struct SearcherState {
  // Plans a route and searches it. Afterwards exactly one of `steps` and `reason` is set.
  void run(std::string_view from, std::string_view to, const SearchOptions& options);

  // After a run: its ends, its reason and its trace, but no ladder.
  [[nodiscard]] Solution describe(const SearchOptions& options) const;
  // After a run that found a ladder: all the shortest ones.
  LadderGraph ladders();

  Dictionary dictionary;
  Route route{};
  LevelSearch search{};
  StampedMap<std::uint32_t> scratch{};
  std::optional<std::size_t> steps{};
  std::optional<Reason> reason{};
  bool searched = false;  // Whether `search` holds this run's waves.
};

Trace trace_of(const SearcherState& state, Algorithm algorithm);

}  // namespace wordladder::detail
