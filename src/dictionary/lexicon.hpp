#pragma once

#include <array>
#include <cstddef>
#include <vector>
#include <wordladder/dictionary.hpp>

#include "support/lazy.hpp"
#include "words/ruled_entries.hpp"

namespace wordladder::detail {

// One for each length of word. Most lists have no long words, and then pay for no room.
template <class T>
class ByLength {
 public:
  const Lazy<T>& operator[](std::size_t length) const {
    return length < short_.size() ? short_[length] : long_.get([] { return Long(); })[length];
  }

 private:
  using Long = std::array<Lazy<T>, max_word_letters + 1>;

  std::array<Lazy<T>, 16> short_;
  Lazy<Long> long_;
};

// A word list with its tables, built on first use. Dictionaries share it if it suits them.
class Lexicon {
 public:
  // Of the options, only letter rules matter, and under those any frequencies of the common words.
  Lexicon(WordList words, const DictionaryOptions& options);
  [[nodiscard]] bool suits(const DictionaryOptions& options) const;

  // Null if there are none.
  [[nodiscard]] const LetterRules* rules() const { return rules_.get(); }
  [[nodiscard]] const Sounds* sounds() const { return rules_ ? rules_->sounds() : nullptr; }
  // Empty unless it lacks the sounds of some of its words.
  [[nodiscard]] std::string note_on_sounds() const;
  [[nodiscard]] const WordList& list() const { return words_; }
  [[nodiscard]] const Editions& editions() const { return entries_->editions; }
  [[nodiscard]] const Entries& entries() const { return *entries_; }
  // Whether it holds the built-in list and no more, with no edition asked for.
  [[nodiscard]] bool is_default() const { return editions().is_default() && entries_->size() == 0; }
  // Whether the table of this length may be other than the built-in words, in their order.
  [[nodiscard]] bool has_own_words(std::size_t length) const {
    return rules_ != nullptr || entries_->count(length) > 0;
  }
  [[nodiscard]] bool has_frequencies() const { return has_frequencies_; }

  // The lengths that may have words, shortest first.
  [[nodiscard]] std::vector<std::size_t> lengths() const;
  // At least the number of words.
  [[nodiscard]] std::size_t entry_count(std::size_t length) const;
  [[nodiscard]] const WordTable& table(std::size_t length, Job& job) const;

  // The `frequency` cost of a word that occurs this often.
  [[nodiscard]] unsigned frequency_cost(double frequency) const;

 private:
  struct Scale {
    int highest = 0;  // floor(log2) of the highest frequency.
    int unseen = 0;   // The bit length given to a frequency of 0.
  };

  WordList words_;
  const Entries* entries_;
  bool has_frequencies_;
  std::string rules_text_;
  std::string taught_;
  std::unique_ptr<const LetterRules> rules_;
  RuledEntries::Usage usage_;
  // Under rules, built-in words and second readings are copied in, to be read like any others.
  std::optional<Entries> completed_;
  RuledEntries ruled_;
  ByLength<WordTable> tables_;
  Lazy<Scale> scale_;
};

}  // namespace wordladder::detail
