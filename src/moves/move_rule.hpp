#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/moves.hpp>

#include "words/word_set.hpp"

namespace wordladder::detail {

// Groups of words in which every two are one step apart. A plain edge is a group of two.
struct Cliques {
  Buffer<Node> members;
  Buffer<std::uint32_t> sizes;

  void add_edge(Node a, Node b) {
    sizes.push_back(2);
    members.push_back(a);
    members.push_back(b);
  }
};

// Two sentences on a step: one says where it is, and the other adds the letter.
using Clues = std::array<std::string, 2>;

// A step as a class is told it, with no full stop.
struct Change {
  std::string on_sheet;  // "Change the first letter"
  std::string aloud;     // "Change h to d"
};

// All that the library knows of one kind of step. Rules that are on together must not join the
// same two words, or ladders would be counted twice.
struct MoveRule {
  std::string_view name;
  std::string_view instruction;
  bool Moves::* enabled;
  // A move that takes every step that this one does. While that is on, this rule rests.
  bool Moves::* included_in = nullptr;
  // If so, every step adds or drops one letter. If not, none does.
  bool changes_length = false;

  bool (*is_step)(const Word& a, const Word& b);
  // Appends each step within `part`, or from it to a shorter part, in an order that does not
  // depend on the threads. It advances `job` by the part's letters.
  void (*link)(const WordSet& words, const WordSet::Part& part, Job& job,
               std::vector<Cliques>& found);
  // Whether `link` shares out its own work. If not, the parts are linked side by side.
  bool uses_threads = false;
  // Appends the words one step from `word`, which need not be listed. It does not allocate.
  void (*find_neighbors)(const WordSet& words, const Word& word, std::vector<Node>& found);

  Clues (*clues)(const Word& from, const Word& next);
  Change (*change)(const Word& from, const Word& next);
  // For a game with this move alone: what a bad step does, such as "changes 2 letters, not one".
  std::string (*fault)(const Word& a, const Word& b) = nullptr;
};

extern const MoveRule substitution_rule;
extern const MoveRule insert_delete_rule;
extern const MoveRule anagram_rule;
extern const MoveRule swap_rule;

inline constexpr std::array all_rules = {&substitution_rule, &insert_delete_rule, &anagram_rule,
                                         &swap_rule};

}  // namespace wordladder::detail
