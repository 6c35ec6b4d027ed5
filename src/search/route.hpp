#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/solution.hpp>

#include "dictionary/dictionary_state.hpp"
#include "graph/level_search.hpp"

namespace wordladder::detail {

// One end of a query. A word that is unlisted, or that `only` leaves out, is no node of the graph,
// and stands in by its neighbours.
struct End {
  explicit End(const DictionaryState& dictionary);

  // Looks `word` up. Throws Error if it is avoided.
  void locate(const DictionaryState& dictionary, const WordSet& words);
  // Finds the neighbours of a located word, if it is unlisted.
  void attach(const MoveSet& moves, const WordSet& words);

  [[nodiscard]] bool listed() const { return node != no_node; }
  [[nodiscard]] bool accepted() const { return number != no_node; }
  [[nodiscard]] Seeds seeds() const {
    return listed() ? Seeds{{&node, 1}, 0} : Seeds{neighbors, 1};
  }
  [[nodiscard]] std::string spelling(const WordSet& words) const {
    return accepted() ? words.spelling(number, word.spelling()) : word.spelling();
  }

  Word word;
  Node node = no_node;
  Node number = no_node;  // In the WordSet, even if left out.
  std::vector<Node> neighbors;
};

// A query made ready to search. Planning again reuses its memory.
struct Route {
  explicit Route(const DictionaryState& dictionary) : from(dictionary), to(dictionary) {}

  // Returns the reason if there can be no ladder whatever the graph, which is then not built.
  std::optional<Reason> plan(const DictionaryState& dictionary, std::string_view from_text,
                             std::string_view to_text, bool allow_unlisted_end,
                             const ProgressCallback& progress = {});

  // Whether the ends share a component.
  [[nodiscard]] bool connected() const;
  // 0 or 1 steps, if the ends are the same word, or are both unlisted and one step apart.
  [[nodiscard]] std::optional<std::size_t> steps_without_search(const MoveSet& moves) const;

  // A Solution with the ends and no ladder.
  [[nodiscard]] Solution blank_solution(std::optional<Reason> reason) const;

  End from;
  End to;
  const WordSet* words = nullptr;
  const Graph* graph = nullptr;
};

// Sets the ladder, and notes its uncommon and offensive words.
void set_ladder(Solution& solution, Ladder ladder, const DictionaryState& dictionary);

}  // namespace wordladder::detail
