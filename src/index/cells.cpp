// Words leave the core one by one, each joining all the cells that it touches. Those whose cell
// would have the fewest gates go first.

#include "index/cells.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

namespace wordladder::detail {
namespace {

class CellFinder {
 public:
  explicit CellFinder(const Adjacency& links)
      : links_(links), parents_(links.size(), no_node), cells_(links.size()) {}

  void take_if_within(CellLimits limits, Node node) {
    if (parents_[node] != no_node || links_.degree(node) >= limits.words + limits.gates) return;
    Cell joined{.words = 1, .gate_count = 0, .gates = {}};
    const auto fits = [&] {
      return joined.words <= limits.words && joined.gate_count <= limits.gates;
    };
    const auto add_gate = [&](Node gate) {
      if (gate != node && fits() && std::ranges::count(joined.own_gates(), gate) == 0) {
        joined.gates[joined.gate_count++] = gate;
      }
    };
    touched_.clear();
    links_.for_each_neighbor(node, [&](Node neighbor) {
      if (!fits()) return;
      if (parents_[neighbor] == no_node) {
        add_gate(neighbor);
      } else if (const Node name = name_of(neighbor); std::ranges::count(touched_, name) == 0) {
        touched_.push_back(name);
        joined.words += cells_[name].words;
        std::ranges::for_each(cells_[name].own_gates(), add_gate);
      }
    });
    if (!fits()) return;
    cells_[node] = joined;
    parents_[node] = node;
    for (const Node name : touched_) parents_[name] = node;
  }

  Buffer<Node> take_names() {
    for (Node node = 0; node < links_.size(); ++node) {
      if (parents_[node] != no_node) parents_[node] = name_of(node);
    }
    return std::move(parents_);
  }

 private:
  struct Cell {
    std::uint32_t words;
    std::uint32_t gate_count;
    std::array<Node, most_gates + 1> gates;  // Room for the one that is too many.

    [[nodiscard]] std::span<const Node> own_gates() const { return {gates.data(), gate_count}; }
  };

  Node name_of(Node node) {
    while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
    return node;
  }

  const Adjacency& links_;
  Buffer<Node> parents_;  // A union-find forest of the words taken so far.
  Buffer<Cell> cells_;    // By name.
  std::vector<Node> touched_;
};

}  // namespace

Buffer<Node> find_cells(const Adjacency& links, CellLimits limits, Job& job) {
  assert(limits.words < 256 && limits.gates <= most_gates);
  job.begin("finding the core", std::uint64_t{links.size()} * limits.gates);
  CellFinder finder(links);
  for (std::size_t gates = 1; gates <= limits.gates; ++gates) {
    // Words are numbered in search order, so this works inward from the tips.
    for (Node node = links.size(); node-- > 0;) finder.take_if_within({limits.words, gates}, node);
    job.advance(links.size());
  }
  return finder.take_names();
}

}  // namespace wordladder::detail
