#include "index/spelling_map.hpp"

#include <bit>

namespace wordladder::detail {
namespace {

std::size_t slot_count(const WordSet& words) {
  return std::bit_ceil(2 * std::size_t{words.size()} + 2);
}

std::size_t spelling_bytes(const WordSet& words) {
  std::size_t total = 0;
  for (Node node = 0; node < words.size(); ++node) total += words.spelling(node).size();
  return total;
}

}  // namespace

std::uint64_t SpellingMap::bytes_for(const WordSet& words) {
  return spelling_bytes(words) +
         std::uint64_t{words.size()} * (sizeof(std::uint64_t) + sizeof(std::size_t)) +
         slot_count(words) * sizeof(Node);
}

SpellingMap::SpellingMap(const WordSet& words)
    : slots_(slot_count(words), no_node),
      shift_(64 - std::countr_zero(slots_.size())),
      keys_(words.size()),
      starts_(std::size_t{words.size()} + 1, 0) {
  spellings_.reserve(spelling_bytes(words));
  for (Node node = 0; node < words.size(); ++node) {
    const std::string text = words.spelling(node);
    keys_[node] = key_of(text);
    spellings_.insert(spellings_.end(), text.begin(), text.end());
    starts_[node + 1] = spellings_.size();
    if (!words.is_left_out(node)) slots_[slot_for(text)] = node;
  }
}

}  // namespace wordladder::detail
