#include "index/component_index.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/stamped_map.hpp"

namespace wordladder::detail {

// Searches a word's cell for its gates, less those that it reaches as soon through a nearer one.
class ComponentIndex::GateFinder {
 public:
  // `rows` has each core word's row in the table, and no_node for the rest.
  GateFinder(const Adjacency& links, std::span<const Node> rows, const CoreTable& table)
      : links_(links), rows_(rows), table_(table) {}

  Gates gates_of(Node word) {
    Gates gates{};
    std::size_t count = 0;
    const auto reach = [&](Node node, std::uint32_t steps) {
      if (!steps_.insert(node, steps)) return;
      const auto serves_as_well = [&](Gate nearer) {
        return nearer.steps() + table_.read([&](const auto& between) {
          return between(nearer.row(), rows_[node]);
        }) <= steps;
      };
      if (rows_[node] == no_node) {
        queue_.push_back(node);
      } else if (std::ranges::none_of(std::span(gates).first(count), serves_as_well)) {
        gates[count++] = {rows_[node] << 8U | steps};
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
  Buffer<Node> cells = find_cells(links, limits, job);
  std::vector<Node> core;
  for (Node node = 0; node < links.size(); ++node) {
    if (cells[node] == no_node) core.push_back(node);
  }
  const std::uint64_t bytes = CoreTable::row_start(core.size()) * CoreTable::entry_bytes(links) +
                              std::uint64_t{links.size()} * (sizeof(Node) + sizeof(Gates));
  return budget.spend(bytes, [&] { return ComponentIndex(links, std::move(cells), core, job); });
}

ComponentIndex::ComponentIndex(const Adjacency& links, Buffer<Node> cells, std::span<Node> core,
                               Job& job)
    : table_(links, core, job), cells_(std::move(cells)), gates_(links.size()) {
  Buffer<Node> rows(links.size(), no_node);
  for (Node row = 0; row < core.size(); ++row) {
    rows[core[row]] = row;
    cells_[core[row]] = core[row];
  }

  constexpr std::size_t slice = 1024;
  job.begin("finding ways to the core", links.size());
  std::vector<GateFinder> finders(job.threads(), GateFinder(links, rows, table_));
  job.parallel_for((gates_.size() + slice - 1) / slice, [&](std::size_t part, unsigned worker) {
    const std::size_t end = std::min(gates_.size(), (part + 1) * slice);
    for (auto node = static_cast<Node>(part * slice); node < end; ++node) {
      gates_[node] = finders[worker].gates_of(node);
    }
    job.advance(slice);
  });
}

}  // namespace wordladder::detail
