#pragma once

#include <cstdint>
#include <optional>
#include <vector>
#include <wordladder/dictionary.hpp>

#include "dictionary/lexicon.hpp"
#include "words/word_set.hpp"

namespace wordladder::detail {

struct Grade {
  std::uint16_t rarity = 0;
  bool common = true;

  // Summed over a ladder, this ranks by uncommon words first and by rarity second.
  [[nodiscard]] std::uint64_t penalty() const {
    return (common ? 0 : std::uint64_t{1} << 36U) + rarity;
  }
};

// How rare each word is, and whether it is common.
class Grades {
 public:
  // Both arguments must outlive it. Throws Error if the options do not suit the list.
  Grades(const Lexicon& lexicon, DictionaryOptions& options);

  [[nodiscard]] Grade of(const WordSet& words, Node node) const {
    if (uniform_) return {};
    const WordSet::Part& part = words.part_of(node);
    const WordTable& table = *part.table;
    return by_length_[table.length()].get([&] { return grade(table); })[node - part.first];
  }

 private:
  // The last word that is among the most frequent.
  struct Cutoff {
    double frequency = 0;
    std::string folded;
  };

  [[nodiscard]] std::vector<Grade> grade(const WordTable& table) const;
  [[nodiscard]] bool is_among_top(const WordTable& table, Row row) const;
  [[nodiscard]] Cutoff find_cutoff() const;

  const Lexicon& lexicon_;
  const Entries* common_;
  const Entries* never_;
  std::optional<std::size_t> top_;
  bool uniform_;
  ByLength<std::vector<Grade>> by_length_;
  Lazy<Cutoff> cutoff_;
};

}  // namespace wordladder::detail
