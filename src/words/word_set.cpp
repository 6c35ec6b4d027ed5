#include "words/word_set.hpp"

#include <cassert>
#include <limits>
#include <utility>
#include <wordladder/error.hpp>

namespace wordladder::detail {

WordSet::WordSet(std::span<const WordTable* const> tables) {
  for (const WordTable* table : tables) {
    if (table->size() == 0) continue;
    assert(parts_.empty() || parts_.back().table->length() < table->length());
    parts_.push_back({table, size_});
    size_ += table->size();
    if (size_ > std::numeric_limits<std::int32_t>::max()) {
      throw Error(ErrorCode::limit, "the list is past the limit of 2^31 words");
    }
  }
}

void WordSet::leave_out(Node node) {
  if (is_left_out(node)) return;
  left_out_.resize(size_);
  left_out_[node] = true;
  ++left_out_count_;
}

std::uint64_t WordSet::letters() const {
  std::uint64_t total = 0;
  for (const Part& part : parts_) total += part.table->letters();
  return total;
}

const WordSet::Part* WordSet::part_with_length(std::size_t length) const {
  for (const Part& part : parts_) {
    if (part.table->length() == length) return &part;
  }
  return nullptr;
}

Node WordSet::number_of(const Word& word) const {
  const Part* const part = part_with_length(word.size());
  const std::optional<Row> row = part != nullptr ? part->table->find(word) : std::nullopt;
  return row ? part->first + *row : no_node;
}

void WordSet::sort(std::span<Node> nodes) const {
  if (nodes.size() < 2) return;
  if (parts_.size() == 1 && !parts_[0].table->alphabet().has_clusters()) {
    std::ranges::sort(nodes);
    return;
  }
  std::vector<std::pair<std::string, Node>> keyed;
  keyed.reserve(nodes.size());
  for (const Node node : nodes) {
    const Part& part = part_of(node);
    const bool by_sound = has_sound(part.table->alphabet().letter(0));
    keyed.emplace_back(by_sound ? spelling(node) : part.table->folded(node - part.first), node);
  }
  std::ranges::sort(keyed);
  for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i] = keyed[i].second;
}

std::vector<std::string> WordSet::sorted_spellings(std::span<const Node> nodes) const {
  std::vector<Node> sorted(nodes.begin(), nodes.end());
  sort(sorted);
  std::vector<std::string> words;
  words.reserve(sorted.size());
  for (const Node node : sorted) words.push_back(spelling(node));
  return words;
}

}  // namespace wordladder::detail
