#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "pack/inputs.hpp"

namespace wordladder::detail {

// Nothing, or only dots that stand in for a clue.
bool is_blank_clue(std::string_view clue);

// A setter's own clues, ahead of the built-in ones.
class ClueBook {
 public:
  // Where a word stands. An end of a theme's puzzle keeps to that theme's sense of it.
  struct Setting {
    std::string_view theme;
    bool is_end;
  };

  // Notes what it skips. If `must_be_listed`, that includes words that `dictionary` lacks.
  ClueBook(const Dictionary& dictionary, const std::vector<PuzzleInput>& inputs,
           const std::string& encoding, bool must_be_listed, Sentences& notes);

  [[nodiscard]] bool are_given() const { return english_ || !own_.empty(); }

  // Those that suit a word, the best first. They are the setter's, else the one that it has in
  // `earlier`, else the built-in ones.
  [[nodiscard]] std::vector<std::string_view> of(const Dictionary& dictionary,
                                                 const std::string& word,
                                                 const Puzzle& earlier = {},
                                                 const Setting& setting = {}) const;
  // The spelling of a word that the setter has a clue for, where the list has several.
  [[nodiscard]] std::string spelling_of(const Dictionary& dictionary,
                                        const std::string& word) const;
  // Whether a rung's clue is the built-in one of a word that may have stood there before a setter
  // changed the ladder.
  [[nodiscard]] bool is_stale(const Dictionary& dictionary, const Puzzle& puzzle,
                              std::size_t rung) const;

 private:
  struct OwnClue {
    std::string word;
    std::string text;
    std::size_t file;
  };
  using ByWord = std::multimap<std::u32string, std::size_t>;  // Places in own_, by folded word.

  void add(const Dictionary& dictionary, const PuzzleInput& input, const std::string& encoding,
           bool must_be_listed, Sentences& notes);
  [[nodiscard]] std::vector<const OwnClue*> however_spelled(const Dictionary& dictionary,
                                                            const std::string& word) const;
  [[nodiscard]] std::vector<std::string_view> own_of(const Dictionary& dictionary,
                                                     const std::string& word) const;
  // The word whose built-in clue this is, unless it is also one of `word`'s. Else empty.
  [[nodiscard]] std::string_view other_owner(const Dictionary& dictionary, const std::string& word,
                                             std::string_view clue) const;

  std::vector<OwnClue> own_;
  mutable std::map<std::string, ByWord> by_letter_rules_;  // A pack's puzzles may differ in those.
  mutable std::unordered_map<std::string_view, std::string_view> owners_;  // Filled on first use.
  bool english_ = false;
};

}  // namespace wordladder::detail
