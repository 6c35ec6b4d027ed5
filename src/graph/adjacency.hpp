#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "moves/move_rule.hpp"
#include "support/buffer.hpp"

namespace wordladder::detail {

// Lists of numbers, stored end to end.
struct Lists {
  Buffer<std::uint32_t> starts;
  Buffer<std::uint32_t> items;

  [[nodiscard]] std::span<const std::uint32_t> operator[](std::size_t index) const {
    return {items.data() + starts[index], items.data() + starts[index + 1]};
  }
};

using Hub = std::uint32_t;

// Who is one step from whom. A small clique is stored as edges. A large one is a hub: a single
// list of members, which a search scans once. So memory follows the letters, not the edges.
class Adjacency {
 public:
  // This many entries past the end of any list of edges may be read, so lists can be copied in
  // whole blocks.
  static constexpr std::size_t overrun = 16;

  Adjacency() = default;

  // Cliques become edges while those number at most `edge_budget`, counting both directions.
  Adjacency(Node size, std::span<const Cliques> cliques, std::uint64_t edge_budget);

  // Whole components, renumbered: nodes[i] becomes i. `numbers` maps each of them to its i.
  [[nodiscard]] Adjacency restricted_to(std::span<const Node> nodes,
                                        std::span<const Node> numbers) const;

  [[nodiscard]] Node size() const { return size_; }
  [[nodiscard]] const Lists& edge_lists() const { return edges_; }
  [[nodiscard]] std::span<const Node> edges(Node node) const { return edges_[node]; }
  [[nodiscard]] std::size_t longest_edge_list() const { return longest_edge_list_; }

  [[nodiscard]] Hub hub_count() const { return hub_count_; }
  [[nodiscard]] std::span<const Hub> hubs(Node node) const {
    return hub_count_ == 0 ? std::span<const Hub>() : hubs_[node];
  }
  [[nodiscard]] std::span<const Node> members(Hub hub) const { return members_[hub]; }

  // What one whole search reads.
  [[nodiscard]] std::uint64_t entries() const {
    return std::uint64_t{size_} + edges_.items.size() + 2 * members_.items.size();
  }

  [[nodiscard]] std::uint64_t degree(Node node) const {
    std::uint64_t total = edges(node).size();
    for (const Hub hub : hubs(node)) total += members(hub).size() - 1;
    return total;
  }

  template <class Visit>
  void for_each_neighbor(Node node, const Visit& visit) const {
    for_each_neighbor(node, [](Hub /*hub*/) { return true; }, visit);
  }

  // The same, but through a hub only if enter(hub), so that a search can take each one once.
  template <class Enter, class Visit>
  void for_each_neighbor(Node node, const Enter& enter, const Visit& visit) const {
    for (const Node neighbor : edges(node)) visit(neighbor);
    for (const Hub hub : hubs(node)) {
      if (!enter(hub)) continue;
      for (const Node member : members(hub)) {
        if (member != node) visit(member);
      }
    }
  }

 private:
  void finish_edges();

  Node size_ = 0;
  Hub hub_count_ = 0;
  std::size_t longest_edge_list_ = 0;
  Lists edges_;
  Lists hubs_;
  Lists members_;
};

template <class Visit>
void for_each_clique(std::span<const Cliques> all, const Visit& visit) {
  for (const Cliques& cliques : all) {
    const Node* members = cliques.members.data();
    for (const std::uint32_t size : cliques.sizes) {
      visit(std::span(members, size));
      members += size;
    }
  }
}

}  // namespace wordladder::detail
