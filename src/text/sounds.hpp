// Words as they are said. docs/sounds.md has the rules.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/word.hpp"

namespace wordladder::detail {

// Under sounds, a letter is its spelling, then this mark, which no word can hold, and then its
// sound. One with no mark is part of a pattern, or of a word whose sounds are not known.
inline constexpr char32_t sound_mark = 1;

inline Letter spelling_in(Letter letter) { return letter.substr(0, letter.find(sound_mark)); }
inline bool has_sound(Letter letter) { return letter.find(sound_mark) != Letter::npos; }
// Such as "sh" or "ā". Empty if it has none.
std::string sound_in(Letter letter);

// A word, and its sounds between spaces.
using Pronunciation = std::pair<std::string, std::string>;

class Sounds {
 public:
  // A user's, whose letters have no spelling. A word's second reading is named "read(2)".
  explicit Sounds(std::span<const Pronunciation> own);
  // From tables in the form of data/spellings.tsv and data/sounds.tsv.
  Sounds(std::string_view spellings, std::string_view words);

  [[nodiscard]] bool are_own() const { return stages_.empty(); }
  // Each word's letters, by their numbers.
  using Readings = std::unordered_map<std::string, std::u16string>;
  [[nodiscard]] const Readings& readings() const { return readings_; }
  [[nodiscard]] Letter letter(char16_t number) const { return letters_[number]; }
  // Whether it is a built-in spelling that no stage teaches.
  [[nodiscard]] bool is_rare(Letter letter) const;

  // The letters of a text that has no reading, such as "sh?p", "?-a_e-p" or "K AE T".
  [[nodiscard]] std::vector<std::u32string> parts_of(std::string_view text) const;

  // What a list such as "digraphs,ai,ow:snow" names, in order. Throws an Error that names `option`.
  [[nodiscard]] std::vector<std::u32string> letters_named(std::string_view list,
                                                          std::string_view option,
                                                          bool with_earlier_stages) const;

 private:
  struct Stage {
    std::string name;
    std::size_t end;  // Of its letters' numbers, which follow those of the stage before.
  };

  char16_t add_letter(std::string_view name, std::string_view spelling, std::string_view sound);
  [[nodiscard]] Letter letter_named(std::string_view name) const;
  [[nodiscard]] std::string remedy_for(std::string_view unknown) const;

  std::vector<std::u32string> letters_;
  std::map<std::string, char16_t, std::less<>> numbers_;  // By name.
  std::vector<Stage> stages_;
  Readings readings_;
};

}  // namespace wordladder::detail
