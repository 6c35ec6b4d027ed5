#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>
#include <wordladder/dictionary.hpp>

#include "dictionary/lexicon.hpp"
#include "words/word_set.hpp"

namespace wordladder::detail {

struct Grade {
  std::uint16_t rarity = 0;
  bool common = true;
  bool offensive = false;  // Then it is not common.

  // Summed over a ladder, this ranks by offensive words, then by uncommon words, then by rarity.
  [[nodiscard]] std::uint64_t penalty() const {
    return (offensive ? std::uint64_t{1} << 52U : 0) + (common ? 0 : std::uint64_t{1} << 32U) +
           rarity;
  }
};

// How rare each word is, and whether it is common or offensive.
class Grades {
 public:
  // Both arguments must outlive it. Throws Error if the options do not suit the list.
  Grades(const Lexicon& lexicon, DictionaryOptions& options);

  [[nodiscard]] bool know_common_words() const;
  [[nodiscard]] bool know_offensive_words() const;
  // If not, every word is common.
  [[nodiscard]] bool tell_words_apart() const { return graded_; }

  // Empty unless `common_top` parts words of one frequency.
  [[nodiscard]] std::string note_on_tie() const;

  [[nodiscard]] Grade of(const WordTable& table, Row row) const {
    if (!graded_ && !lexicon_.has_frequencies()) return {};
    return by_length_[table.length()].get([&] { return grade(table); })[row];
  }
  [[nodiscard]] Grade of(const WordSet& words, Node node) const {
    const WordSet::Part& part = words.part_of(node);
    return of(*part.table, node - part.first);
  }

 private:
  // The last word that is among the most frequent.
  struct Cutoff {
    double frequency = 0;
    std::string folded;
    std::size_t tied_taken = 0;
    std::size_t tied = 0;  // The words of that frequency.
  };

  [[nodiscard]] std::vector<Grade> grade(const WordTable& table) const;
  void add_list_grades(const WordTable& table, std::span<Grade> grades) const;
  [[nodiscard]] bool is_among_top(const WordTable& table, Row row) const;
  void add_top_of_counts(const WordTable& table, std::span<Grade> grades) const;
  [[nodiscard]] Cutoff find_cutoff() const;

  const Lexicon& lexicon_;
  const Entries* common_;
  const Entries* never_;
  std::optional<std::size_t> top_;
  std::unique_ptr<const Lexicon> counts_;  // The common words, if only their top are to be taken.
  bool graded_;
  ByLength<std::vector<Grade>> by_length_;
  Lazy<Cutoff> cutoff_;
};

}  // namespace wordladder::detail
