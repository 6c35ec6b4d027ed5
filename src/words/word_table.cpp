#include "words/word_table.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <wordladder/error.hpp>

#include "words/radix.hpp"

namespace wordladder::detail {
namespace {

const std::string* spelling_at(const Spellings& spellings, std::uint32_t index) {
  const auto found = std::ranges::lower_bound(spellings, index, {}, &Spellings::value_type::first);
  return found != spellings.end() && found->first == index ? &found->second : nullptr;
}

bool is_sorted_and_distinct(std::span<const Limb> packed, std::size_t limbs) {
  if (limbs == 1) {
    return std::ranges::adjacent_find(packed, std::greater_equal{}) == packed.end();
  }
  for (std::size_t at = limbs; at < packed.size(); at += limbs) {
    const Limb* const word = &packed[at];
    if (!std::lexicographical_compare(word - limbs, word, word, word + limbs)) return false;
  }
  return true;
}

// The entries in word order, keyed by their first limb. Duplicates keep their own order.
Buffer<KeyedRow> sorted_entries(std::span<const Limb> packed, const Packing& packing, Job& job) {
  Buffer<KeyedRow> entries(packed.size() / packing.limbs);
  for (Row entry = 0; entry < entries.size(); ++entry) {
    entries[entry] = {packed[entry * packing.limbs], entry};
  }
  sort_by_key(entries, static_cast<unsigned>(packing.per_limb) * packing.bits, job);
  if (packing.limbs == 1) return entries;

  const auto by_later_limbs = [&](const KeyedRow& a, const KeyedRow& b) {
    const Limb* const first = &packed[a.row * packing.limbs];
    const Limb* const second = &packed[b.row * packing.limbs];
    const auto [in_first, in_second] = std::mismatch(first + 1, first + packing.limbs, second + 1);
    return in_first == first + packing.limbs ? a.row < b.row : *in_first < *in_second;
  };
  for (auto begin = entries.begin(); begin != entries.end();) {
    auto end = begin + 1;
    while (end != entries.end() && end->key == begin->key) ++end;
    if (!std::is_sorted(begin, end, by_later_limbs)) std::sort(begin, end, by_later_limbs);
    begin = end;
  }
  return entries;
}

}  // namespace

WordTable::WordTable(const Shelf& shelf, std::size_t length, Job& job, Speller speller)
    : packing_(length, 0), speller_(std::move(speller)) {
  if (shelf.size() == 0) return;
  if (shelf.size() > std::numeric_limits<std::int32_t>::max()) {
    throw Error(ErrorCode::limit, "the list is past the limit of 2^31 words");
  }
  pack_shelf(shelf, length, job);
  if (speller_ || shelf.has_frequencies() || !is_sorted_and_distinct(limbs_, packing_.limbs))
    sort_and_merge(shelf, job);
}

void WordTable::sort_and_merge(const Shelf& shelf, Job& job) {
  const Buffer<Limb> packed = std::exchange(limbs_, {});
  const Spellings written = std::exchange(spellings_, {});
  const Buffer<KeyedRow> entries = sorted_entries(packed, packing_, job);
  const std::size_t limbs = packing_.limbs;
  limbs_.resize(packed.size());
  size_ = 0;
  for (const KeyedRow& entry : entries) {
    Limb* const word = &limbs_[size_ * limbs];
    word[0] = entry.key;
    bool is_new = size_ == 0 || word[0] != *(word - limbs);
    for (std::size_t limb = 1; limb < limbs; ++limb) {
      word[limb] = packed[entry.row * limbs + limb];
      is_new = is_new || word[limb] != (word - limbs)[limb];
    }
    if (is_new) {
      if (const std::string* spelling = spelling_at(written, entry.row)) {
        spellings_.emplace_back(size_, *spelling);
      }
      if (speller_) first_entries_.push_back(static_cast<Row>(entries_.size()));
      ++size_;
    }
    if (speller_) entries_.push_back(Row{entry.row});
    if (shelf.has_frequencies()) {
      frequencies_.resize(size_);
      frequencies_.back() = std::min(frequencies_.back() + shelf.frequency(entry.row),
                                     std::numeric_limits<double>::max());
    }
  }
  limbs_.resize(size_ * limbs);
}

void WordTable::encode(const Word& word, Codes& codes) const {
  for (std::size_t i = 0; i < word.size(); ++i) codes[i] = alphabet_.find(word[i]);
}

std::optional<Row> WordTable::find(const Codes& codes) const {
  const auto letters = std::span(codes).first(length());
  if (size_ == 0 || std::ranges::find(letters, no_code) != letters.end()) return {};
  std::array<Limb, max_word_letters> wanted;  // NOLINT(*-member-init): only what is packed is read.
  const Code* next = codes.data();
  packing_.pack(wanted.data(), [&] { return *next++; });
  const Limb* const wanted_end = wanted.data() + packing_.limbs;

  // Halving without a branch: `row` ends as the last word that is not after the wanted one.
  Row row = 0;
  for (Row range = size_; range > 1; range -= range / 2) {
    const Limb* const middle = limbs(row + range / 2);
    const bool after = packing_.limbs == 1
                           ? wanted[0] < *middle
                           : std::lexicographical_compare(std::as_const(wanted).data(), wanted_end,
                                                          middle, middle + packing_.limbs);
    row += after ? 0 : range / 2;
  }
  const bool found = std::equal(std::as_const(wanted).data(), wanted_end, limbs(row));
  return found ? std::optional(row) : std::nullopt;
}

std::optional<Row> WordTable::find(const Word& word) const {
  if (word.size() != length()) return {};
  Codes codes;
  encode(word, codes);
  return find(codes);
}

std::string WordTable::folded(Row row) const {
  Codes codes;
  unpack(row, codes);
  std::string text;
  for (std::size_t i = 0; i < length(); ++i) {
    for (const char byte : alphabet_.text(codes[i])) text += byte;
  }
  return text;
}

std::string WordTable::spelling(Row row, std::string_view typed) const {
  if (speller_) {
    const std::size_t end = row + 1 < size_ ? first_entries_[row + 1] : entries_.size();
    return speller_(std::span(entries_).first(end).subspan(first_entries_[row]), typed);
  }
  const std::string* const unusual = spelling_at(spellings_, row);
  return unusual != nullptr ? *unusual : folded(row);
}

}  // namespace wordladder::detail
