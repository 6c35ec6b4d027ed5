#include "choose/end_rules.hpp"

#include <algorithm>

namespace wordladder::detail {

EndRules::EndRules(const Brief& brief, const Graph& graph, FairPairs& fair)
    : brief_(brief),
      words_(graph.words()),
      anchor_(brief.anchor.empty() ? no_node : node_of(brief.anchor)),
      flavours_(graph.size()),
      uses_(graph.size()),
      theme_uses_(brief.themes.size()) {
  const bool styled = brief.options.style != Style::plain;
  for (Node node = 0; node < graph.size(); ++node) {
    if (graph.links().degree(node) == 0) continue;
    flavours_[node] = flavour_of(brief.state, words_, node);
    if (!fair.can_be_rung(node)) continue;
    if (needs_naming_as_end(flavours_[node])) fair.bar_as_end(node);
    if (is_unwelcome(flavours_[node]) || (styled && !brief.style_fault(spelling(node)).empty()))
      fair.bar(node);
  }
  if (!brief.themes.empty()) add_themes(fair);
  for (const PackRow& row : brief.excluded) {
    const Node a = node_of(row.puzzle.from);
    const Node b = node_of(row.puzzle.to);
    for (const Node end : {a, b}) {
      if (end != no_node) ++uses_[end];
    }
    used_pairs_.insert(std::minmax(a, b));
  }
}

Node EndRules::node_of(const std::string& word) const {
  return words_.find(brief_.state.parse(word));
}

void EndRules::add_themes(FairPairs& fair) {
  themes_of_.resize(words_.size());
  std::vector<Node> ends;
  for (std::size_t index = 0; index < brief_.themes.size(); ++index) {
    for (const std::string& word : brief_.themes[index].words) {
      const Node node = ends.emplace_back(node_of(word));
      if (node != no_node) themes_of_[node].push_back(index);
    }
    // An anchor need not be of the theme.
    if (anchor_ != no_node) themes_of_[anchor_].push_back(index);
    for (const PackRow& row : brief_.themes[index].pairs) {
      const Node from = ends.emplace_back(node_of(row.puzzle.from));
      const Node to = ends.emplace_back(node_of(row.puzzle.to));
      if (from == no_node || to == no_node) continue;
      theme_pairs_.insert({{from, to}, {index, false}});
      theme_pairs_.insert({{to, from}, {index, true}});
    }
  }
  std::erase(ends, no_node);
  fair.set_ends(ends);
}

// The least used theme that names the very pair, else that has both words.
EndRules::Match EndRules::match(Node a, Node b) const {
  Match best;
  const auto weigh = [&](Match other) {
    if (best.theme == no_theme || theme_uses_[other.theme] < theme_uses_[best.theme]) best = other;
  };
  const auto [first, last] = theme_pairs_.equal_range({a, b});
  for (auto named = first; named != last; ++named) weigh(named->second);
  if (first != last) return best;
  for (const std::size_t theme : themes_of_[a]) {
    if (std::ranges::binary_search(themes_of_[b], theme)) weigh({theme});
  }
  return best;
}

bool EndRules::may_pair(Node a, Node b) const {
  const bool themed = !brief_.themes.empty();
  if (themed && match(a, b).theme == no_theme) return false;
  if (pair_badly(flavours_[a], flavours_[b], themed) && !relates(a, b)) return false;
  return !used_pairs_.contains(std::minmax(a, b));
}

void EndRules::note_use(Node a, Node b) {
  ++uses_[a];
  ++uses_[b];
  if (brief_.options.reuse_ends) used_pairs_.insert(std::minmax(a, b));
  if (!brief_.themes.empty()) ++theme_uses_[match(a, b).theme];
}

Ends EndRules::ends(Node a, Node b) const {
  const Match found = brief_.themes.empty() ? Match() : match(a, b);
  if (a == anchor_ ? brief_.options.from.empty() : found.reversed) std::swap(a, b);
  return {spelling(a), spelling(b), found.theme == no_theme ? "" : brief_.themes[found.theme].name};
}

}  // namespace wordladder::detail
