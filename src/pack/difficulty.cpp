#include "pack/difficulty.hpp"

#include <algorithm>

namespace wordladder::detail {

unsigned difficulty_of(const DictionaryState& dictionary, const ShortestLadders& ladders,
                       const Ladder& solution) {
  auto layers = ladders.layers();
  if (layers.size() != solution.size()) {  // In a chain, only its own next word is right.
    layers.clear();
    for (const std::string& word : solution) layers.push_back({word});
  }
  const Graph& graph = dictionary.graph(dictionary.scope_of(dictionary.parse(solution[0]).size()));
  const WordSet& words = graph.words();
  const std::size_t par = solution.size() - 1;
  const std::size_t detour =
      par - std::min(par, changed_positions(dictionary.parse(solution.front()),
                                            dictionary.parse(solution.back()))
                              .size());

  std::size_t rarest = 0;
  std::size_t wrong_turns = 0;
  Node previous = no_node;
  for (std::size_t rung = 0; rung <= par; ++rung) {
    const Word own = dictionary.parse(solution[rung]);
    const Node node = words.find(own);
    rarest = std::max<std::size_t>(rarest, dictionary.grade_of(own).value_or(Grade()).rarity);
    if (rung == par) break;
    std::vector<Node> right_turns{previous};
    for (const std::string& word : layers[rung + 1])
      right_turns.push_back(words.find(dictionary.parse(word)));
    std::ranges::sort(right_turns);
    const auto consider = [&](Node next) {
      const bool tempting = dictionary.grades().of(words, next).common;
      wrong_turns += tempting && !std::ranges::binary_search(right_turns, next) ? 1U : 0U;
    };
    if (node != no_node) {
      graph.links().for_each_neighbor(node, consider);
    } else {
      std::vector<Node> neighbors;
      dictionary.moves().find_neighbors(words, own, neighbors);
      std::ranges::for_each(neighbors, consider);
    }
    previous = node;
  }
  return static_cast<unsigned>(3 * par + 5 * detour + rarest / 5 + wrong_turns / par);
}

}  // namespace wordladder::detail
