#include "index/component_index.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "support/stamped_map.hpp"

namespace wordladder::detail {
namespace {

constexpr std::uint32_t row_of(std::uint32_t gate) { return gate >> 8U; }
constexpr std::uint32_t steps_of(std::uint32_t gate) { return gate & 0xFFU; }

}  // namespace

// Searches a word's cell for its gates, less those that it reaches as soon through a nearer one.
class ComponentIndex::GateFinder {
 public:
  // `rows` has each core word's row in the table, and no_node for the rest.
  GateFinder(const Adjacency& links, std::span<const Node> rows, const CoreTable& table)
      : links_(links), rows_(rows), table_(table) {}

  std::array<Gate, most_gates> gates_of(Node word) {
    std::array<Gate, most_gates> gates{};
    gates.fill(no_gate);
    std::size_t count = 0;
    const auto reach = [&](Node node, std::uint32_t steps) {
      if (!steps_.insert(node, steps)) return;
      const auto serves_as_well = [&](Gate nearer) {
        return steps_of(nearer) + table_.steps(row_of(nearer), rows_[node]) <= steps;
      };
      if (rows_[node] == no_node) {
        queue_.push_back(node);
      } else if (std::ranges::none_of(std::span(gates).first(count), serves_as_well)) {
        gates[count++] = rows_[node] << 8U | steps;
      }
    };
    steps_.reset(links_.size());
    queue_.clear();
    reach(word, 0);
    for (std::size_t next = 0; next != queue_.size();) {
      const Node node = queue_[next++];
      links_.for_each_neighbor(node, [&](Node neighbor) { reach(neighbor, steps_.at(node) + 1); });
    }
    return gates;
  }

 private:
  const Adjacency& links_;
  std::span<const Node> rows_;
  const CoreTable& table_;
  StampedMap<std::uint32_t> steps_;
  std::vector<Node> queue_;
};

std::optional<ComponentIndex> ComponentIndex::build(const Adjacency& links, CellLimits limits,
                                                    const Budget& budget, Job& job) {
  const Buffer<Node> cells = find_cells(links, limits, job);
  std::vector<Node> core;
  for (Node node = 0; node < links.size(); ++node) {
    if (cells[node] == no_node) core.push_back(node);
  }
  const std::uint64_t bytes = CoreTable::row_start(core.size()) * CoreTable::entry_bytes(links) +
                              std::uint64_t{links.size()} * sizeof(Exits);
  return budget.spend(bytes, [&] { return ComponentIndex(links, cells, core, job); });
}

ComponentIndex::ComponentIndex(const Adjacency& links, std::span<const Node> cells,
                               std::span<Node> core, Job& job)
    : table_(links, core, job), exits_(links.size()) {
  Buffer<Node> rows(links.size(), no_node);
  for (Node row = 0; row < core.size(); ++row) rows[core[row]] = row;

  constexpr std::size_t slice = 1024;
  job.begin("finding ways to the core", links.size());
  std::vector<GateFinder> finders(job.threads(), GateFinder(links, rows, table_));
  job.parallel_for((exits_.size() + slice - 1) / slice, [&](std::size_t part, unsigned worker) {
    const std::size_t end = std::min(exits_.size(), (part + 1) * slice);
    for (auto node = static_cast<Node>(part * slice); node < end; ++node) {
      exits_[node] = {cells[node] == no_node ? node : cells[node], finders[worker].gates_of(node)};
    }
    job.advance(slice);
  });
}

std::optional<std::size_t> ComponentIndex::steps(Node from, Node to) const {
  if (exits_[from].cell == exits_[to].cell) return {};
  std::uint32_t least = std::numeric_limits<std::uint32_t>::max();
  for (const Gate out : exits_[from].gates) {
    if (out == no_gate) break;
    for (const Gate in : exits_[to].gates) {
      if (in == no_gate) break;
      least = std::min(least, steps_of(out) + table_.steps(row_of(out), row_of(in)) + steps_of(in));
    }
  }
  return least;
}

}  // namespace wordladder::detail
