#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dictionary/dictionary_state.hpp"
#include "graph/level_search.hpp"

namespace wordladder::detail {

// Finds, from one word, every word that would make a fair puzzle with it: some shortest ladder
// over all accepted words is made of common words only. Fairness is symmetric.
class FairPairs {
 public:
  struct Partner {
    Node node;
    std::uint32_t par;
  };
  struct Rules {
    std::size_t length;
    std::size_t min_par;
    std::size_t max_par;
    bool unique;
  };

  FairPairs(const DictionaryState& dictionary, const Graph& graph, const Rules& rules);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  // No end is further from a word than this, as far as is known.
  [[nodiscard]] std::uint32_t reach(Node start) const { return reach_bounds_[start]; }
  // Bounds the reach of every word that a ladder joins to this one, at the price of one search.
  void survey_from(Node centre);

  // At first a rung is any common word, and an end is one of the right length.
  [[nodiscard]] bool can_be_rung(Node node) const { return roles_[node].rung; }
  [[nodiscard]] bool can_be_end(Node node) const { return roles_[node].end; }
  void bar(Node node) { roles_[node].rung = roles_[node].end = false; }
  void bar_as_end(Node node) { roles_[node].end = false; }
  // Only these can be ends, common or not, if they have the right length.
  void set_ends(std::span<const Node> ends);

  // By ascending par. Valid until the next call.
  std::span<const Partner> partners(Node start) { return partners(start, rules_.max_par); }
  // Quicker, as it looks no further than `par`.
  std::span<const Partner> partners(Node start, std::size_t par);

  // After partners(): the word before `node` on its commonest solution; no_node for the start.
  [[nodiscard]] Node previous(Node node) const { return previous_.at(node); }

  // Links read so far, which bounds the time spent in a way that is the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr std::uint32_t far = 0xFFFFFFFF;

  struct Role {
    std::uint16_t rarity;
    bool rung;
    bool end;
  };

  // A word that a shortest ladder of common words reaches, and the least rarity of such a ladder.
  struct Reach {
    std::uint64_t rarity;
    Node node;

    friend auto operator<=>(const Reach&, const Reach&) = default;
  };

  [[nodiscard]] bool has_length(Node node) const;
  std::uint32_t find_levels(Node start, std::size_t par);
  void advance(std::uint32_t level);
  bool has_one_way_in(Node node, std::uint32_t level);

  const Graph& graph_;
  Rules rules_;
  std::vector<Role> roles_;
  std::vector<std::uint32_t> reach_bounds_;
  LevelSearch search_;
  std::vector<std::uint32_t> levels_;
  StampedMap<Node> previous_;
  StampedMap<bool> entered_hubs_;
  StampedMap<std::size_t> hub_ways_in_;
  std::vector<Reach> frontier_;
  std::vector<Reach> next_frontier_;
  std::vector<Partner> partners_;
  std::uint64_t work_ = 0;
};

}  // namespace wordladder::detail
