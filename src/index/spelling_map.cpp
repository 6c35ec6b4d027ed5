#include "index/spelling_map.hpp"

#include <bit>
#include <functional>

namespace wordladder::detail {
namespace {

std::size_t slot_count(const WordSet& words) {
  return std::bit_ceil(2 * std::size_t{words.size()} + 1);
}

std::size_t spelling_bytes(const WordSet& words) {
  std::size_t total = 0;
  for (Node node = 0; node < words.size(); ++node) total += words.spelling(node).size();
  return total;
}

}  // namespace

std::uint64_t SpellingMap::bytes_for(const WordSet& words) {
  return spelling_bytes(words) + std::uint64_t{words.size()} * sizeof(std::size_t) +
         slot_count(words) * sizeof(Node);
}

SpellingMap::SpellingMap(const WordSet& words)
    : starts_(std::size_t{words.size()} + 1, 0), slots_(slot_count(words), no_node) {
  spellings_.reserve(spelling_bytes(words));
  for (Node node = 0; node < words.size(); ++node) {
    const std::string spelling = words.spelling(node);
    spellings_.insert(spellings_.end(), spelling.begin(), spelling.end());
    starts_[node + 1] = spellings_.size();
    if (!words.is_left_out(node)) slots_[slot_for(spelling)] = node;
  }
}

std::size_t SpellingMap::slot_for(std::string_view text) const {
  for (std::size_t slot = std::hash<std::string_view>()(text);; ++slot) {
    slot &= slots_.size() - 1;
    const Node node = slots_[slot];
    if (node == no_node) return slot;
    const char* const all = spellings_.data();
    if (text == std::string_view(all + starts_[node], all + starts_[node + 1])) return slot;
  }
}

}  // namespace wordladder::detail
