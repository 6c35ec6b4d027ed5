#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "pack/inputs.hpp"

namespace wordladder::detail {

// A setter's own clues, ahead of the built-in ones.
class ClueBook {
 public:
  // Notes what it skips. If `must_be_listed`, that includes words that `dictionary` lacks.
  ClueBook(const Dictionary& dictionary, const std::vector<PuzzleInput>& inputs,
           const std::string& encoding, bool must_be_listed, Sentences& notes);

  [[nodiscard]] bool are_given() const { return english_ || !own_.empty(); }

  // Empty if it has none. A clue of `earlier` comes between the setter's and the built-in one.
  [[nodiscard]] std::string_view of(const Dictionary& dictionary, const std::string& word,
                                    const Puzzle& earlier = {}) const;
  // Whether it is the built-in clue of another word, as it is once a setter has changed a rung.
  [[nodiscard]] bool is_stale(const Dictionary& dictionary, const std::string& word,
                              std::string_view clue) const;

 private:
  void add(const Dictionary& dictionary, const PuzzleInput& input, const std::string& encoding,
           bool must_be_listed, Sentences& notes);

  using ByWord = std::map<std::u32string, std::size_t>;  // Places in own_, by folded word.

  std::vector<std::pair<std::string, std::string>> own_;
  mutable std::map<std::string, ByWord> by_letter_rules_;  // A pack's puzzles may differ in those.
  mutable std::unordered_set<std::string_view> built_in_;  // Filled on first use.
  bool english_ = false;
};

}  // namespace wordladder::detail
