#pragma once

#include <map>
#include <set>
#include <utility>
#include <vector>

#include "choose/brief.hpp"
#include "choose/fair_pairs.hpp"
#include "dictionary/tact.hpp"

namespace wordladder::detail {

struct Ends {
  std::string from;
  std::string to;
  std::string theme{};
};

// What a brief allows of the words in one graph, and what the pack has used so far.
class EndRules {
 public:
  // Tells `fair` which words may be rungs, and which ends.
  EndRules(const Brief& brief, const Graph& graph, FairPairs& fair);

  [[nodiscard]] std::span<const Flavour> flavours() const { return flavours_; }
  // As an end, here and in the excluded packs.
  [[nodiscard]] unsigned uses(Node end) const { return uses_[end]; }
  // Whether the two are a new pair that hurts nobody, and of one theme if there are any.
  [[nodiscard]] bool may_pair(Node a, Node b) const;
  // Whether a theme has pairs, and whether one has this very pair.
  [[nodiscard]] bool relates_any() const { return !theme_pairs_.empty(); }
  [[nodiscard]] bool relates(Node a, Node b) const { return theme_pairs_.contains({a, b}); }
  // How many puzzles the theme of this pair has had.
  [[nodiscard]] unsigned theme_uses(Node a, Node b) const {
    return brief_.themes.empty() ? 0 : theme_uses_[match(a, b).theme];
  }

  void note_use(Node a, Node b);
  // Turned round if a theme's pair or the anchor asks for it.
  [[nodiscard]] Ends ends(Node a, Node b) const;

 private:
  static constexpr std::size_t no_theme = SIZE_MAX;
  struct Match {
    std::size_t theme = no_theme;
    bool reversed = false;
  };

  [[nodiscard]] Node node_of(const std::string& word) const;
  [[nodiscard]] std::string spelling(Node node) const {
    return brief_.spelling(words_.spelling(node), brief_.dictionary);
  }
  [[nodiscard]] Match match(Node a, Node b) const;
  void add_themes(FairPairs& fair);

  const Brief& brief_;
  const WordSet& words_;
  Node anchor_;
  std::vector<Flavour> flavours_;  // By node.
  std::vector<unsigned> uses_;
  std::set<std::pair<Node, Node>> used_pairs_;
  std::vector<std::vector<std::size_t>> themes_of_;  // By node, ascending; without themes of pairs.
  std::multimap<std::pair<Node, Node>, Match> theme_pairs_;
  std::vector<unsigned> theme_uses_;
};

}  // namespace wordladder::detail
