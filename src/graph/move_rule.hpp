#pragma once

#include <cstdint>
#include <string_view>
#include <vector>
#include <wordladder/moves.hpp>

#include "graph/word_set.hpp"

namespace wordladder::detail {

// Groups of words in which every two are one step apart. A plain edge is a group of two.
struct Cliques {
  Buffer<Node> members;
  Buffer<std::uint32_t> sizes;
};

// One kind of step. No pair of words may be joined twice, by one rule or by two.
struct MoveRule {
  std::string_view name;
  bool Moves::* enabled;

  bool (*is_step)(const Word& a, const Word& b);
  // Appends every step among `words`, in an order that does not depend on the threads.
  void (*link)(const WordSet& words, Job& job, std::vector<Cliques>& found);
  // Appends the words one step from `word`, which need not be listed. It does not allocate.
  void (*find_neighbors)(const WordSet& words, const Word& word, std::vector<Node>& found);
};

extern const MoveRule substitution_rule;
extern const MoveRule insert_delete_rule;
extern const MoveRule anagram_rule;

// The same three operations, over all the rules that are on.
bool is_step(const Moves& moves, const Word& a, const Word& b);
std::vector<Cliques> link_words(const Moves& moves, const WordSet& words, Job& job);
// Replaces `found`, and leaves out avoided words.
void find_neighbors(const Moves& moves, const WordSet& words, const Word& word,
                    std::vector<Node>& found);

}  // namespace wordladder::detail
