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

// The words of one or more lengths under one numbering. A word that is left out keeps its number,
// so that tables can be shared, but it is never found and never linked.
class WordSet {
 public:
  struct Part {
    const WordTable* table;
    Node first;
  };

  // `tables` come in order of length, and must outlive the set.
  explicit WordSet(std::span<const WordTable* const> tables);

  void leave_out(Node node);

  // One past the highest number.
  [[nodiscard]] Node size() const { return size_; }
  [[nodiscard]] Node accepted() const { return size_ - left_out_count_; }
  [[nodiscard]] std::uint64_t letters() const;
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] const Part* part_with_length(std::size_t length) const;
  [[nodiscard]] const Part& part_of(Node node) const {
    assert(node < size_);
    return *(std::ranges::upper_bound(parts_, node, {}, &Part::first) - 1);
  }

  [[nodiscard]] bool is_left_out(Node node) const { return left_out_count_ > 0 && left_out_[node]; }
  // no_node if the word is not listed.
  [[nodiscard]] Node number_of(const Word& word) const;
  // no_node also if it is left out.
  [[nodiscard]] Node find(const Word& word) const {
    const Node node = number_of(word);
    return node == no_node || is_left_out(node) ? no_node : node;
  }

  [[nodiscard]] std::string spelling(Node node, std::string_view typed = {}) const {
    const Part& part = part_of(node);
    return part.table->spelling(node - part.first, typed);
  }

  // Puts nodes in the code point order of their words.
  void sort(std::span<Node> nodes) const;
  [[nodiscard]] std::vector<std::string> sorted_spellings(std::span<const Node> nodes) const;

 private:
  std::vector<Part> parts_;
  std::vector<bool> left_out_;
  Node left_out_count_ = 0;
  Node size_ = 0;
};

}  // namespace wordladder::detail
