#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "choose/themes.hpp"
#include "dictionary/dictionary_state.hpp"
#include "pack/clue_book.hpp"
#include "pack/ledger.hpp"

namespace wordladder::detail {

// What a setter asks for: the options checked against the dictionary, and their files read.
class Brief {
 public:
  // Both must outlive it. Throws Error for options that cannot work.
  Brief(const Dictionary& words, const GenerateOptions& given);

  // The option that gave the anchor.
  [[nodiscard]] std::string_view anchor_option() const {
    return options.to.empty() ? "from" : "to";
  }
  // A word that the generator has found, as the setter spells it anywhere, if the list has that
  // too.
  [[nodiscard]] std::string spelling(const std::string& word, const Dictionary& words) const;
  // Why the style cannot show a word, such as "has no clue"; empty if it can.
  [[nodiscard]] std::string_view style_fault(const std::string& word) const {
    return style_fault(word, dictionary, {});
  }
  // The same for one of the setter's own rows, which has its own rules and clues.
  [[nodiscard]] std::string_view style_fault(const std::string& word, const Dictionary& words,
                                             const Puzzle& own) const;
  // The letters of the focus, in order. Throws Error if there is one, and the rules have no sounds.
  [[nodiscard]] std::vector<std::u32string> focus_under(const DictionaryState& rules) const;

  const Dictionary& dictionary;
  const DictionaryState& state;
  const GenerateOptions& options;
  std::size_t min_par;
  std::size_t min_steps;  // Of a chain, or a ladder for practice. Else both are 0.
  std::size_t max_steps;
  std::vector<std::size_t> lengths;  // Empty where the pairs are the setter's, and any will do.
  std::string anchor;                // The one end that every puzzle has, or empty.
  std::vector<PackRow> pairs;
  std::vector<Theme> themes;
  std::vector<std::string> practice;  // Accepted, each once, and spelled as the list has them.
  std::vector<PackRow> excluded;
  Ledger shown;  // By the excluded packs.
  Sentences notes;
  ClueBook clues;

 private:
  void check_options() const;
  void check_chain_options() const;
  void note_shown(const PuzzleInput& pack);
  void read_practice(const PuzzleInput& input);
  void check_anchor() const;
  void read_own_pairs(const PuzzleInput& input);
  void drop_unusable(Theme& theme, bool names_all = false);
  void choose_lengths();
  void note_spellings();

  std::map<std::u32string, std::string> spellings_;  // By folded word.
};

}  // namespace wordladder::detail
