// A single query touches a small part of the graph, so building all of it would be waste.
// Here a word is one integer of five bits a letter, and its neighbours are found by trying each
// letter at each position against a bitmap, which turns most tries away without a branch.

#include "search/one_shot.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>
#include <wordladder/text.hpp>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

using Key = std::uint64_t;

constexpr unsigned letter_bits = 5;
constexpr std::size_t longest_word = 12;
constexpr Key multiplier = 0x9e3779b97f4a7c15U;

bool is_plain(std::string_view word) {
  unsigned highest = 0;
  for (const char c : word) highest = std::max(highest, (byte_of(c) | 0x20U) - 'a');
  return highest < 26 && word.size() <= max_word_letters;
}

// The low five bits of an ASCII letter run from 1 to 26 in either case, so no key is 0.
Key key_of(std::string_view word) {
  Key key = 0;
  for (const char c : word) key = key << letter_bits | (byte_of(c) & 0x1FU);
  return key;
}

class KeySet {
 public:
  explicit KeySet(std::size_t capacity)
      : slot_bits_(static_cast<unsigned>(std::bit_width(capacity)) + 1),
        slots_(std::size_t{1} << slot_bits_),
        filter_((std::size_t{1} << (slot_bits_ + extra_filter_bits)) / 64) {}

  // The slot that holds `key`, or the empty one where it belongs. Its top bits are the caller's.
  Key& slot(Key key) {
    auto index = static_cast<std::size_t>((key * multiplier) >> (64 - slot_bits_));
    while (slots_[index] != 0 && (slots_[index] & key_mask) != key) {
      index = (index + 1) & (slots_.size() - 1);
    }
    return slots_[index];
  }

  void insert(Key key) {
    slot(key) = key;
    const Key bit = filter_bit(key);
    filter_[static_cast<std::size_t>(bit / 64)] |= Key{1} << (bit % 64);
  }

  [[nodiscard]] std::size_t may_contain(Key key) const {
    const Key bit = filter_bit(key);
    return static_cast<std::size_t>(filter_[static_cast<std::size_t>(bit / 64)] >> (bit % 64) & 1U);
  }

  static constexpr Key key_mask = (Key{1} << (letter_bits * longest_word)) - 1;

 private:
  static constexpr unsigned extra_filter_bits = 4;

  [[nodiscard]] Key filter_bit(Key key) const {
    return (key * multiplier) >> (64 - slot_bits_ - extra_filter_bits);
  }

  unsigned slot_bits_;
  std::vector<Key> slots_;
  std::vector<Key> filter_;
};

struct Front {
  std::vector<Key> words;
  Key mark;
};

// Replaces the front with its next level. True if that touches the other side.
bool advance(Front& front, KeySet& listed, std::size_t length) {
  std::vector<Key> next;
  std::array<Key, 26 * longest_word + 1> likely{};
  for (const Key word : front.words) {
    std::size_t count = 0;
    for (unsigned shift = 0; shift < length * letter_bits; shift += letter_bits) {
      Key tried = word & ~(Key{0x1F} << shift);
      for (int letter = 0; letter < 26; ++letter) {
        likely[count] = tried += Key{1} << shift;
        count += listed.may_contain(tried);
      }
    }
    for (const Key key : std::span(likely).first(count)) {
      Key& slot = listed.slot(key);
      if (slot == 0 || (slot & front.mark) != 0) continue;
      if (slot != key) return true;
      slot |= front.mark;
      next.push_back(key);
    }
  }
  front.words = std::move(next);
  return false;
}

}  // namespace

std::optional<std::size_t> one_shot_length(std::string_view from, std::string_view to,
                                           std::span<const std::string> words) {
  if (from.empty() || from.size() > longest_word || from.size() != to.size()) return {};
  if (!is_plain(from) || !is_plain(to)) return {};
  std::vector<Key> keys;
  for (const std::string& word : words) {
    if (!is_plain(word)) return {};
    if (word.size() == from.size()) keys.push_back(key_of(word));
  }
  KeySet listed(keys.size() + 1);
  for (const Key key : keys) listed.insert(key);

  Front forward{{key_of(from)}, Key{1} << 63U};
  Front backward{{key_of(to)}, Key{1} << 62U};
  if (listed.slot(key_of(to)) == 0) return 0;
  if (key_of(from) == key_of(to)) return 1;
  listed.insert(key_of(from));
  listed.slot(key_of(from)) |= forward.mark;
  listed.slot(key_of(to)) |= backward.mark;

  for (std::size_t length = 2; !forward.words.empty() && !backward.words.empty(); ++length) {
    Front& smaller = backward.words.size() < forward.words.size() ? backward : forward;
    if (advance(smaller, listed, from.size())) return length;
  }
  return 0;
}

}  // namespace wordladder::detail
