// A puzzle's rules are its list, letters, moves, `only`, `avoid` and `taught`. They decide its
// dictionary.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>
#include <wordladder/searcher.hpp>

#include "pack/read_pack.hpp"

namespace wordladder::detail {

// Writes a dictionary's rules into a puzzle that has its ends.
void record_rules(const Dictionary& dictionary, Puzzle& puzzle);

// Whether a puzzle names the dictionary's list, as that is now.
bool names_list(const Puzzle& puzzle, const Dictionary& dictionary);

// Equal for two puzzles whose ends are the same words under a dictionary's rules, either way up.
using FoldedEnds = std::pair<std::u32string, std::u32string>;
FoldedEnds folded_ends(const Puzzle& puzzle, const Dictionary& dictionary);

// Gives a searcher for whatever rules a row has.
class Rulebook {
 public:
  // `given` has the words, unless it is the default list and a row names an edition.
  explicit Rulebook(Dictionary given, ProgressCallback progress = {})
      : given_(std::move(given)), progress_(std::move(progress)) {}

  // Says once for each list that rows were made on whether the given one is another. If so it is
  // noted, or where the rows cannot be checked at all, it is a problem and they lack their list.
  void compare_lists(std::vector<PackRow>& rows, Sentences& notes);

  // It has no words if the row lacks its list. Throws Error for an edition that this release lacks.
  [[nodiscard]] Dictionary dictionary_for(const PackRow& row) const;
  // On that dictionary. Valid until the next call.
  Searcher& searcher_for(const PackRow& row);

 private:
  void compare_list(const std::vector<PackRow*>& rows, Sentences& notes);
  [[nodiscard]] std::string edition_for(const PackRow& row) const;

  Dictionary given_;
  ProgressCallback progress_;
  std::map<std::vector<std::string>, Searcher> searchers_;
};

}  // namespace wordladder::detail
