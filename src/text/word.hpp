#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/error.hpp>

namespace wordladder::plumbing {

// The commonest of the errors that a word can raise, for where a million throws would be slow.
std::optional<Error> find_bad_character(std::string_view word);

}  // namespace wordladder::plumbing

namespace wordladder::detail {

class LetterRules;
class Sounds;

// The code points of one grapheme cluster in NFC, or of those that a rule makes one letter.
using Letter = std::u32string_view;

// A word split into case-folded letters. Assigning reuses its memory.
class Word {
 public:
  // `rules` may be null, and must outlive the word.
  explicit Word(const LetterRules* rules) : rules_(rules) {}
  Word(std::string_view text, const LetterRules* rules) : rules_(rules) { assign(text); }

  // Throws the Errors that normalize() documents.
  void assign(std::string_view text);

  // Makes room for any ordinary word, so that assigning does not allocate.
  void reserve();

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  [[nodiscard]] Letter operator[](std::size_t position) const {
    const std::size_t begin = position == 0 ? 0 : ends_[position - 1];
    return {folded_.data() + begin, ends_[position] - begin};
  }

  // What words are compared and ordered by.
  [[nodiscard]] const std::u32string& folded() const { return folded_; }

  // What is printed: lower case, which unlike folding keeps a final sigma, or a capital if the
  // rules do.
  [[nodiscard]] const std::string& spelling() const { return spelling_; }

  // What is written in a letter's box: its spelling, or for half of one the letter itself.
  // A sound that has no spelling of its own is written as it is named.
  [[nodiscard]] std::string tile(std::size_t position) const;
  [[nodiscard]] std::vector<std::string> tiles() const;

  friend bool operator==(const Word& a, const Word& b) { return a.folded_ == b.folded_; }

 private:
  // Where one written letter is played as two, the first has it, and the second is empty.
  [[nodiscard]] std::string_view spelling_of(std::size_t position) const {
    const std::size_t begin = position == 0 ? 0 : spelling_ends_[position - 1];
    return std::string_view(spelling_).substr(begin, spelling_ends_[position] - begin);
  }
  void assign_ascii(std::string_view text);
  void assign_unicode(std::string_view text);
  void append_letter(std::size_t begin, std::size_t end, bool keeps_case);
  void apply_rules();
  void apply_sounds(const Sounds& sounds, std::string_view text);

  const LetterRules* rules_;
  std::u32string folded_;
  std::vector<std::uint32_t> ends_;
  std::string spelling_;
  std::vector<std::uint32_t> spelling_ends_;  // Empty under sounds.
  std::u32string composed_;                   // Scratch: the whole input in NFC.
  std::u32string letter_;                     // Scratch: the letter being added.
};

// How many letters two words share at their start.
std::size_t common_prefix(const Word& a, const Word& b);

// What the public changed_letters documents.
std::vector<std::size_t> changed_positions(const Word& before, const Word& after);

// "rtl" for a word in a script that runs from right to left, else "ltr".
std::string_view direction_of(const Word& word);

// In NFC, with its case. It must be a word, and is returned letter by letter.
void for_each_written_letter(std::string_view text, const std::function<void(Letter)>& visit);

// One letter, folded as Word folds it.
std::u32string fold_letter(Letter letter);

// é as e. Marks that make a letter of their own, as Indic vowel signs do, stay.
std::u32string without_accents(Letter letter);

// False if a word with this letter may be printed otherwise than it is folded.
bool prints_as_folded(Letter letter);

// Whether it is a letter, a mark or a joiner.
bool is_part_of_word(char32_t point);

// Whether valid UTF-8 `text` is all letters, marks and joiners, none of them upper-case.
bool is_lowercase_word(std::string_view text);
// Whether it is a capital and then such a word.
bool is_capitalised(std::string_view text);

}  // namespace wordladder::detail
