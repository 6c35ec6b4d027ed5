#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/route.hpp"

namespace wordladder::detail {

inline bool is_wildcard(Letter letter) { return letter == U"?" || letter == U"."; }
// A spelling stands for itself with any sound.
inline bool fits_letter(Letter wanted, Letter letter) {
  return is_wildcard(wanted) || wanted == letter || wanted == spelling_in(letter);
}
bool has_wildcard(const Word& pattern);
// False for a word that is left out.
bool fits_pattern(const Word& pattern, const WordSet& words, Node node);

// The rungs of a fill puzzle, and for each the words that can stand on it: those that match its
// pattern and from which the remaining rungs can be completed, if repeats were allowed,
// less those that no ladder can pass without a repeat.
// An unlisted first or last word is the node no_node.
class Rungs {
 public:
  struct Candidate {
    Node node;
    std::uint64_t penalty;  // The least over the rest of the ladder, this word included.
  };

  Rungs(const DictionaryState& dictionary, const std::vector<std::string>& patterns,
        bool allow_unlisted_end, Job& job);

  [[nodiscard]] std::size_t size() const { return patterns_.size(); }
  [[nodiscard]] const WordSet& words() const { return graph_->words(); }
  [[nodiscard]] std::string spelling(std::size_t rung, Node node) const {
    return node == no_node ? (rung == 0 ? first_ : last_).spelling(words())
                           : words().spelling(node, patterns_[rung].spelling());
  }

  // What can stand on `rung` after `previous`, which is ignored for the first, in code point order.
  [[nodiscard]] std::vector<Node> choices(std::size_t rung, Node previous) const;
  [[nodiscard]] std::uint64_t penalty(std::size_t rung, Node node) const;

 private:
  [[nodiscard]] bool is_given(std::size_t rung) const { return !has_wildcard(patterns_[rung]); }
  [[nodiscard]] bool matches(std::size_t rung, Node node) const;
  [[nodiscard]] const Candidate* find(std::size_t rung, Node node) const;
  void require_lengths_fit() const;
  bool locate_given_words();
  void fill_last(bool allow_unlisted_end);
  void fill_before(std::size_t rung, StampedMap<bool>& seen);
  void drop_dead_ends();

  const DictionaryState& dictionary_;
  const Graph* graph_ = nullptr;
  std::vector<Word> patterns_;
  std::vector<Node> given_;  // The listed words that are spelled out on some rung, ascending.
  End first_;
  End last_;
  std::vector<std::vector<Candidate>> candidates_;  // Each ascending by node.
};

}  // namespace wordladder::detail
