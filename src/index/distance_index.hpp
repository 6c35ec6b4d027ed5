#pragma once

#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "graph/components.hpp"
#include "graph/level_search.hpp"
#include "index/component_index.hpp"
#include "index/spelling_map.hpp"
#include "support/lazy.hpp"

namespace wordladder::detail {

// Answers for one graph without a search where it can. Where it cannot, it says `unknown`.
class DistanceIndex {
 public:
  // A query is so short that passing an optional would show in its time.
  static constexpr std::size_t unknown = std::numeric_limits<std::size_t>::max();

  // `graph` and `budget` must outlive it. Empty if the budget has no room even for the words.
  static std::optional<DistanceIndex> build(const Graph& graph, const Budget& budget,
                                            CellLimits limits = {});

  // Indexes the component of `node`, unless that is done or the budget has refused it.
  void prepare(Node node, unsigned threads, const ProgressCallback& progress) const;
  // Whether the component of `node` has its index, or is too small to need one.
  [[nodiscard]] bool covers(Node node) const;

  // The words of a shortest ladder, or 0, between two listed words as they are printed.
  [[nodiscard]] std::size_t length(std::string_view from, std::string_view to) const;
  // Unknown also if no ladder joins the ends.
  [[nodiscard]] std::size_t steps(Seeds from, Seeds to) const;

 private:
  // A component that is larger than a cell.
  struct Large {
    Buffer<Node> nodes;
    Lazy<std::optional<ComponentIndex>> index;
  };

  DistanceIndex(const Graph& graph, const Budget& budget, CellLimits limits);

  [[nodiscard]] const ComponentIndex* index_of(Node node) const;
  [[nodiscard]] std::size_t steps_in_component(Node from, Node to) const;

  const Budget& budget_;
  CellLimits limits_;
  SpellingMap spellings_;
  ComponentCutter cutter_;
  std::vector<Large> large_;
  Buffer<std::uint32_t> components_;  // By word: a place in large_, or a number past its end.
};

}  // namespace wordladder::detail
