#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "words/word_table.hpp"

namespace wordladder::detail {

// A word's number in a WordSet.
using Node = std::uint32_t;
inline constexpr Node no_node = 0xFFFFFFFF;

// The words of one or more lengths under one numbering. An avoided word keeps its number, so
// that tables can be shared, but it is never found and never linked.
class WordSet {
 public:
  struct Part {
    const WordTable* table;
    Node first;
  };

  // `tables` come in order of length, and must outlive the set.
  WordSet(std::span<const WordTable* const> tables, std::span<const Word> avoid);

  // One past the highest number.
  [[nodiscard]] Node size() const { return size_; }
  [[nodiscard]] Node accepted() const { return size_ - static_cast<Node>(avoided_.size()); }
  [[nodiscard]] std::uint64_t letters() const;
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const Part* part_with_length(std::size_t length) const;
  [[nodiscard]] const Part& part_of(Node node) const {
    assert(node < size_);
    return *(std::ranges::upper_bound(parts_, node, {}, &Part::first) - 1);
  }

  [[nodiscard]] bool is_avoided(Node node) const {
    return !avoided_.empty() && std::ranges::binary_search(avoided_, node);
  }
  // no_node if the word is not accepted.
  [[nodiscard]] Node find(const Word& word) const;

  [[nodiscard]] std::string spelling(Node node) const {
    const Part& part = part_of(node);
    return part.table->spelling(node - part.first);
  }

  // Puts nodes in the code point order of their words.
  void sort(std::span<Node> nodes) const;
  [[nodiscard]] std::vector<std::string> sorted_spellings(std::span<const Node> nodes) const;

 private:
  std::vector<Part> parts_;
  std::vector<Node> avoided_;
  Node size_ = 0;
};

}  // namespace wordladder::detail
