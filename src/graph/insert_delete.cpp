// Add or drop one letter. Each word is joined to those of its deletions that are listed.
// Dropping either of two equal neighbours gives the same word, so only the first is tried.

#include <algorithm>
#include <bit>

#include "graph/move_rule.hpp"
#include "support/random.hpp"

namespace wordladder::detail {
namespace {

using Part = WordSet::Part;

bool is_insertion_or_deletion(const Word& a, const Word& b) {
  const Word& longer = a.size() > b.size() ? a : b;
  const Word& shorter = a.size() > b.size() ? b : a;
  if (longer.size() != shorter.size() + 1) return false;
  for (std::size_t i = common_prefix(a, b); i < shorter.size(); ++i) {
    if (shorter[i] != longer[i + 1]) return false;
  }
  return true;
}

std::uint64_t hash_term(std::size_t position, Code code) {
  return scramble(std::uint64_t{position} << 32U | code);
}

std::uint64_t hash_of(const Codes& codes, std::size_t length) {
  std::uint64_t sum = 0;
  for (std::size_t i = 0; i < length; ++i) sum += hash_term(i, codes[i]);
  return sum;
}

// Visits each distinct deletion of the first `length` codes, with its hash.
// Going from one deletion to the next changes a single letter, so each costs constant time.
template <class Visit>
void for_each_deletion(const Codes& codes, std::size_t length, const Visit& visit) {
  Codes shorter;
  std::copy_n(codes.begin() + 1, length - 1, shorter.begin());
  std::uint64_t hash = hash_of(shorter, length - 1);
  visit(shorter, hash);
  for (std::size_t i = 0; i + 1 < length; ++i) {
    if (shorter[i] == codes[i]) continue;
    hash += hash_term(i, codes[i]) - hash_term(i, shorter[i]);
    shorter[i] = codes[i];
    visit(shorter, hash);
  }
}

// Most deletions are not words. One bit for each hash says so without a search.
class HashFilter {
 public:
  explicit HashFilter(const WordTable& table)
      : mask_(std::bit_ceil(std::uint64_t{table.size()}) * 32 - 1),
        bits_(static_cast<std::size_t>(mask_ / 32 + 1)) {
    Codes codes;
    for (Row row = 0; row < table.size(); ++row) {
      table.unpack(row, codes);
      const std::uint64_t bit = hash_of(codes, table.length()) & mask_;
      bits_[static_cast<std::size_t>(bit / 32)] |= 1U << (bit % 32);
    }
  }

  [[nodiscard]] bool may_contain(std::uint64_t hash) const {
    const std::uint64_t bit = hash & mask_;
    return (bits_[static_cast<std::size_t>(bit / 32)] >> (bit % 32) & 1U) != 0;
  }

 private:
  std::uint64_t mask_;
  std::vector<std::uint32_t> bits_;
};

void link_parts(const Part& longer, const Part& shorter, Cliques& found) {
  const Alphabet& alphabet = longer.table->alphabet();
  std::vector<Code> translated(alphabet.size());
  for (Code code = 0; code < alphabet.size(); ++code) {
    translated[code] = shorter.table->alphabet().find(alphabet.letter(code));
  }
  const HashFilter filter(*shorter.table);
  const std::size_t length = longer.table->length();
  Codes codes;
  for (Row row = 0; row < longer.table->size(); ++row) {
    longer.table->unpack(row, codes);
    for (Code& code : std::span(codes).first(length)) code = translated[code];
    for_each_deletion(codes, length, [&](const Codes& deletion, std::uint64_t hash) {
      if (!filter.may_contain(hash)) return;
      if (const auto other = shorter.table->find(deletion)) {
        found.sizes.push_back(2);
        found.members.push_back(shorter.first + *other);
        found.members.push_back(longer.first + row);
      }
    });
  }
}

void link_near_lengths(const WordSet& words, Job& job, std::vector<Cliques>& found) {
  const std::size_t first = found.size();
  found.resize(first + words.parts().size());
  job.parallel_for(words.parts().size(), [&](std::size_t index, unsigned /*worker*/) {
    const Part& longer = words.parts()[index];
    if (const Part* shorter = words.part_with_length(longer.table->length() - 1)) {
      link_parts(longer, *shorter, found[first + index]);
    }
    job.advance(std::uint64_t{longer.table->size()} * longer.table->length());
  });
}

void find_insertions(const Part& longer, const Word& word, std::vector<Node>& found) {
  Codes codes;
  longer.table->encode(word, codes);
  // The gap moves from the end to the start.
  for (std::size_t gap = word.size() + 1; gap-- > 0;) {
    for (Code code = 0; code < longer.table->alphabet().size(); ++code) {
      if (gap > 0 && code == codes[gap - 1]) continue;
      codes[gap] = code;
      if (const auto row = longer.table->find(codes)) found.push_back(longer.first + *row);
    }
    if (gap > 0) codes[gap] = codes[gap - 1];
  }
}

void find_near_lengths(const WordSet& words, const Word& word, std::vector<Node>& found) {
  if (const Part* longer = words.part_with_length(word.size() + 1)) {
    find_insertions(*longer, word, found);
  }
  if (const Part* shorter = words.part_with_length(word.size() - 1)) {
    Codes codes;
    shorter->table->encode(word, codes);
    for_each_deletion(codes, word.size(), [&](const Codes& deletion, std::uint64_t /*hash*/) {
      if (const auto row = shorter->table->find(deletion)) found.push_back(shorter->first + *row);
    });
  }
}

}  // namespace

const MoveRule insert_delete_rule{"insert-delete", &Moves::insert_delete, is_insertion_or_deletion,
                                  link_near_lengths, find_near_lengths};

}  // namespace wordladder::detail
