#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "dictionary/dictionary_state.hpp"
#include "search/level_search.hpp"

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

  // Whether a word can be an end at all: accepted, common, and of the right length.
  [[nodiscard]] bool can_be_end(Node node) const;

  // By ascending par. Valid until the next call.
  std::span<const Partner> partners(Node start);

  // After partners(): the word before `node` on its commonest solution; no_node for the start.
  [[nodiscard]] Node previous(Node node) const { return reaches_.at(node).previous; }

  // Links read so far, which bounds the time spent in a way that is the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  static constexpr std::uint32_t unfair = 0x7FFFFFFF;

  struct Reach {
    std::uint32_t level;
    std::uint32_t ladders;  // Shortest ones, counted up to 2.
    std::uint32_t rarity;   // The least sum; `unfair` if none is all common words.
    Node previous = no_node;

    void absorb(const Reach& other, Node through);
  };

  Reach reach_from_level_before(Node node, std::uint32_t level);

  const Graph& graph_;
  Rules rules_;
  std::vector<Grade> grades_;
  std::vector<std::uint32_t> reach_bounds_;  // Nothing is further from a word than this.
  LevelSearch search_;
  StampedMap<Reach> reaches_;  // For words, then for hubs.
  std::vector<Partner> partners_;
  std::uint64_t work_ = 0;
};

}  // namespace wordladder::detail
