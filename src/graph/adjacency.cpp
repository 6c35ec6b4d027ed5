// Lists are built by count, prefix sum and fill, as in the GAP benchmark suite's builder.

#include "graph/adjacency.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <limits>
#include <unordered_map>
#include <utility>
#include <wordladder/error.hpp>

namespace wordladder::detail {
namespace {

// The size of the largest clique that is stored as edges.
std::size_t largest_plain_clique(std::span<const Cliques> all, std::uint64_t edge_budget) {
  constexpr std::size_t ceiling = 64;
  std::array<std::uint64_t, ceiling + 2> counts{};
  for (const Cliques& cliques : all) {
    for (const std::uint32_t size : cliques.sizes)
      ++counts[std::min<std::size_t>(size, ceiling + 1)];
  }
  std::uint64_t edges = 2 * counts[2];
  for (std::size_t size = 3; size <= ceiling; ++size) {
    edges += counts[size] * size * (size - 1);
    if (edges > edge_budget) return size - 1;
  }
  return ceiling;
}

// starts[i + 1] holds the size of list i, and becomes its start. Filling a list then moves that
// to its end, which is where the next list starts.
void prepare_to_fill(Lists& lists, std::size_t extra) {
  std::uint64_t total = 0;
  for (std::uint32_t& start : lists.starts) {
    total += std::exchange(start, static_cast<std::uint32_t>(total));
  }
  if (total + extra > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(ErrorCode::limit, "the graph is past the limit of 2^32 links");
  }
  lists.items.resize(static_cast<std::size_t>(total) + extra);
}

void close_list(Lists& lists) {
  lists.starts.push_back(static_cast<std::uint32_t>(lists.items.size()));
}

[[maybe_unused]] bool has_repeated_edge(const Adjacency& links) {
  std::vector<Node> last_reached_from(links.size(), no_node);
  for (Node node = 0; node < links.size(); ++node) {
    for (const Node other : links.edges(node)) {
      if (other == node || std::exchange(last_reached_from[other], node) == node) return true;
    }
  }
  return false;
}

}  // namespace

Adjacency::Adjacency(Node size, std::span<const Cliques> cliques, std::uint64_t edge_budget)
    : size_(size) {
  const std::size_t largest_plain = largest_plain_clique(cliques, edge_budget);
  edges_.starts.assign(size + 1, 0);
  members_.starts.assign(1, 0);
  std::uint32_t* const ends = edges_.starts.data() + 1;

  for_each_clique(cliques, [&](std::span<const Node> clique) {
    if (clique.size() <= largest_plain) {
      for (const Node node : clique) ends[node] += static_cast<std::uint32_t>(clique.size() - 1);
    } else {
      members_.items.insert(members_.items.end(), clique.begin(), clique.end());
      close_list(members_);
      ++hub_count_;
    }
  });
  prepare_to_fill(edges_, overrun);
  for_each_clique(cliques, [&](std::span<const Node> clique) {
    if (clique.size() > largest_plain) return;
    for (std::size_t own = 0; own < clique.size(); ++own) {
      Node* const list = &edges_.items[ends[clique[own]]];
      for (std::size_t i = 0; i + 1 < clique.size(); ++i) list[i] = clique[i < own ? i : i + 1];
      ends[clique[own]] += static_cast<std::uint32_t>(clique.size() - 1);
    }
  });
  finish_edges();
  assert(!has_repeated_edge(*this) && "two move rules joined the same words");

  if (hub_count_ == 0) return;
  hubs_.starts.assign(size + 1, 0);
  for (const Node node : members_.items) ++hubs_.starts[node + 1];
  prepare_to_fill(hubs_, 0);
  for (Hub hub = 0; hub < hub_count_; ++hub) {
    for (const Node node : members(hub)) hubs_.items[hubs_.starts[node + 1]++] = hub;
  }
}

void Adjacency::finish_edges() {
  std::fill(edges_.items.end() - overrun, edges_.items.end(), 0);
  std::uint32_t longest = 0;
  for (Node node = 0; node < size_; ++node) {
    longest = std::max(longest, edges_.starts[node + 1] - edges_.starts[node]);
  }
  longest_edge_list_ = longest;
}

Adjacency Adjacency::restricted_to(std::span<const Node> nodes,
                                   std::span<const Node> numbers) const {
  Adjacency part;
  part.size_ = static_cast<Node>(nodes.size());
  part.edges_.starts.resize(nodes.size() + 1);
  part.edges_.starts[0] = 0;
  for (Node node = 0; node < part.size_; ++node) {
    part.edges_.starts[node + 1] =
        part.edges_.starts[node] + static_cast<std::uint32_t>(edges(nodes[node]).size());
  }
  part.edges_.items.resize(part.edges_.starts.back() + overrun);
  Node* out = part.edges_.items.data();
  for (const Node node : nodes) {
    for (const Node neighbor : edges(node)) *out++ = numbers[neighbor];
  }
  part.finish_edges();
  if (hub_count_ == 0) return part;

  std::unordered_map<Hub, Hub> hub_numbers;
  close_list(part.hubs_);
  close_list(part.members_);
  for (const Node node : nodes) {
    for (const Hub hub : hubs(node)) {
      const auto [entry, is_new] = hub_numbers.try_emplace(hub, part.hub_count_);
      part.hubs_.items.push_back(entry->second);
      if (!is_new) continue;
      for (const Node member : members(hub)) part.members_.items.push_back(numbers[member]);
      close_list(part.members_);
      ++part.hub_count_;
    }
    close_list(part.hubs_);
  }
  return part;
}

}  // namespace wordladder::detail
