#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>
#include <wordladder/text.hpp>

#include "support/buffer.hpp"
#include "support/job.hpp"
#include "wordlist/entries.hpp"
#include "words/packing.hpp"

namespace wordladder::detail {

// A word's place in its table.
using Row = std::uint32_t;

// Room for the codes of any word, and one more for an insertion.
using Codes = std::array<Code, max_word_letters + 1>;

// The printed forms that differ from the folded ones, by ascending row.
using Spellings = std::vector<std::pair<Row, std::string>>;

// The distinct words of one length, packed and sorted.
class WordTable {
 public:
  // Spells a word from its entries' numbers, for a shelf that does not hold words as written.
  using Speller = std::function<std::string(std::span<const Row> entries, std::string_view typed)>;

  WordTable(const Shelf& shelf, std::size_t length, Job& job, Speller speller = {});

  [[nodiscard]] Row size() const { return size_; }
  [[nodiscard]] std::size_t length() const { return packing_.length; }
  [[nodiscard]] std::uint64_t letters() const { return std::uint64_t{size_} * length(); }
  [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }
  [[nodiscard]] const Packing& packing() const { return packing_; }
  [[nodiscard]] const Limb* limbs(Row row) const { return &limbs_[row * packing_.limbs]; }
  void unpack(Row row, Codes& codes) const { packing_.unpack(limbs(row), codes.data()); }
  [[nodiscard]] Code code_at(Row row, std::size_t position) const {
    const Limb limb = limbs(row)[packing_.limb_of(position)];
    return static_cast<Code>(limb >> packing_.shift_of(position) & packing_.letter_mask());
  }

  // A letter that no word here has becomes no_code.
  void encode(const Word& word, Codes& codes) const;

  // Looks at the first length() codes.
  [[nodiscard]] std::optional<Row> find(const Codes& codes) const;
  [[nodiscard]] std::optional<Row> find(const Word& word) const;

  // UTF-8 that sorts as the word does.
  [[nodiscard]] std::string folded(Row row) const;
  // Where the list spells a word in several ways, one that is `typed` comes first.
  [[nodiscard]] std::string spelling(Row row, std::string_view typed = {}) const;
  [[nodiscard]] double frequency(Row row) const {
    return frequencies_.empty() ? 0 : frequencies_[row];
  }

 private:
  // Makes a row of each entry, still in the shelf's order and with its duplicates.
  void pack_shelf(const Shelf& shelf, std::size_t length, Job& job);
  void sort_and_merge(const Shelf& shelf, Job& job);

  Row size_ = 0;
  Alphabet alphabet_;
  Packing packing_;
  Buffer<Limb> limbs_;
  Spellings spellings_;
  std::vector<double> frequencies_;
  Speller speller_;
  std::vector<Row> entries_;        // With a speller: those of each row in turn,
  std::vector<Row> first_entries_;  // and where each row's start.
};

}  // namespace wordladder::detail
