#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "text/sounds.hpp"

namespace wordladder::plumbing {

// Whether these are the rules named "sounds".
bool is_by_sound(std::string_view letters);

}  // namespace wordladder::plumbing

namespace wordladder::detail {

// What counts as one letter, and as the same letter, in a game. docs/languages.md has the rules.
// Word applies them in two steps: each written letter is played as some letters, and then runs of
// letters that make one are joined. Under sounds, a word is looked up whole.
class LetterRules {
 public:
  using Letters = std::vector<std::u32string>;  // Each folded.

  struct Run {
    Letters written;
    std::u32string letter;
  };

  LetterRules() = default;
  // Throws Error unless `taught` is empty, or a list that `sounds` know.
  LetterRules(std::shared_ptr<const Sounds> sounds, std::string_view taught);
  // Any but sounds. Null if `text` is empty. Throws an Error that names a bad rule.
  static std::unique_ptr<const LetterRules> parse(std::string_view text);

  // Null under other rules.
  [[nodiscard]] const Sounds* sounds() const { return sounds_.get(); }
  [[nodiscard]] bool is_taught(Letter letter) const;
  // Why no list can have a word under these rules, or nothing.
  [[nodiscard]] std::string_view objection_to(const Word& word) const;

  // The small letter of a capital, if a rule says that it is not the usual one; else `point`.
  [[nodiscard]] char32_t recased(char32_t point) const;
  // One letter, or more for such as œ=oe.
  [[nodiscard]] Letters played_as(const std::u32string& letter) const;
  // The longest first.
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

  // The one that the rules name, if any.
  [[nodiscard]] std::string_view language() const { return language_; }
  [[nodiscard]] bool ignore_accents() const { return no_accents_; }
  // Whether a word is printed with the capital that it is written with, as a German noun is.
  [[nodiscard]] bool keep_capitals() const { return keep_capitals_; }
  // Whether σ is printed as ς at the end of a word, however it is written.
  [[nodiscard]] bool mend_final_sigma() const { return final_sigma_; }
  // If not, every word keeps the number of letters that it is written with.
  [[nodiscard]] bool change_lengths() const;

 private:
  void add_letter(const Letters& letters);
  // False if that contradicts a rule before it.
  bool add_same(std::string_view left, std::string_view right);
  // Follows rules and drops accents, but does not split a letter in two.
  [[nodiscard]] std::u32string settled(std::u32string letter) const;

  std::shared_ptr<const Sounds> sounds_;
  Letters taught_;  // In order. Empty if all are.
  std::string_view language_;
  bool no_accents_ = false;
  bool keep_capitals_ = false;
  bool final_sigma_ = false;
  Letters own_;
  std::map<char32_t, char32_t> capitals_;
  std::map<std::u32string, Letters> same_;
  std::vector<Run> runs_;
};

// Whether rules, which may be bad ones, include "capitals".
bool has_capitals(std::string_view rules);

}  // namespace wordladder::detail
