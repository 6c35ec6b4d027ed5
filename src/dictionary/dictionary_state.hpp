#pragma once

#include <memory>
#include <optional>
#include <vector>
#include <wordladder/dictionary.hpp>

#include "dictionary/grades.hpp"
#include "index/distance_index.hpp"
#include "support/access.hpp"

namespace wordladder::detail {

// The words that one graph covers: those of one length, or every_length.
using Scope = std::size_t;
inline constexpr Scope every_length = 0;

// What a Dictionary is inside: a lexicon, options, and graphs and indexes built on first use.
class DictionaryState {
 public:
  // `only` does not leave out `spared`.
  DictionaryState(std::shared_ptr<const Lexicon> lexicon, DictionaryOptions options,
                  std::string spared = {});

  [[nodiscard]] const std::shared_ptr<const Lexicon>& lexicon() const { return lexicon_; }
  [[nodiscard]] const DictionaryOptions& options() const { return options_; }
  [[nodiscard]] const MoveSet& moves() const { return moves_; }
  [[nodiscard]] const Grades& grades() const { return grades_; }

  // Whether the words or their grades are built in, so that what is known of English applies.
  [[nodiscard]] bool is_english() const { return english_; }

  [[nodiscard]] Word parse(std::string_view text) const { return {text, lexicon_->rules()}; }

  // All that a ladder from a word of this length can reach.
  [[nodiscard]] Scope scope_of(std::size_t length) const {
    return moves_.changes_length() ? every_length : length;
  }

  [[nodiscard]] const WordSet& words(Scope scope, const ProgressCallback& progress = {}) const;
  [[nodiscard]] const Graph& graph(Scope scope, const ProgressCallback& progress = {}) const;
  [[nodiscard]] const Graph& graph(Scope scope, Job& job) const;

  // Indexes the components of `nodes`. Null if the budget has no room for this scope at all.
  const DistanceIndex* index(Scope scope, std::span<const Node> nodes,
                             const ProgressCallback& progress) const;
  [[nodiscard]] const DistanceIndex* index_if_built(Scope scope) const {
    const std::optional<DistanceIndex>* const index = indexes_[scope].if_built();
    return index != nullptr && index->has_value() ? &**index : nullptr;
  }
  [[nodiscard]] const Budget& index_budget() const { return index_budget_; }

  // Graphs that hold each word once: all of them, or those of one length.
  [[nodiscard]] std::vector<const Graph*> graphs(std::optional<std::size_t> length, Job& job) const;

  // The words of this length, one less and one more.
  [[nodiscard]] const WordSet& words_around(std::size_t length) const;

  // Of the listed words in a scope, whatever their order, their case and the options but `letters`.
  [[nodiscard]] const std::string& fingerprint(Scope scope) const;

  // Of an accepted word, whether or not `only` leaves it out.
  [[nodiscard]] std::optional<Grade> grade_of(const Word& word) const;
  // Why a word is not among words(), such as "is not in the word list".
  [[nodiscard]] std::string_view absence_of(const Word& word) const;

  // Throws Error if `word` is avoided.
  void refuse_avoided_end(const Word& word) const;

 private:
  [[nodiscard]] bool avoids(const Word& word) const;
  [[nodiscard]] WordSet set_of(std::span<const std::size_t> lengths, Job& job) const;
  [[nodiscard]] const WordSet& words(Scope scope, Job& job) const;
  void for_each_length(Job& job, const std::function<void(std::size_t length)>& build) const;

  std::shared_ptr<const Lexicon> lexicon_;
  DictionaryOptions options_;
  bool english_ =
      !lexicon_->editions().empty() || (options_.common && !options_.common->builtins().empty());
  MoveSet moves_;
  std::vector<Word> avoided_;
  std::string spared_;
  Grades grades_;
  ByLength<WordSet> words_;
  ByLength<WordSet> words_around_;
  ByLength<Graph> graphs_;
  ByLength<std::string> fingerprints_;
  Budget index_budget_;
  ByLength<std::optional<DistanceIndex>> indexes_;
};

inline const DictionaryState& state_of(const Dictionary& dictionary) {
  return Access::state(dictionary);
}

// Whether any text at all is an accepted word, left out or not.
bool is_listed(const Dictionary& dictionary, std::string_view text);

// Throws Error unless `length` is one that a word can have.
void require_word_length(std::size_t length);

}  // namespace wordladder::detail
