// Rearrange the letters. Anagrams share a hash that ignores order; sorting brings them together.

#include <algorithm>
#include <map>

#include "graph/move_rule.hpp"
#include "graph/radix.hpp"
#include "support/random.hpp"

namespace wordladder::detail {
namespace {

constexpr unsigned hash_bits = 44;

bool is_anagram(const Word& a, const Word& b) {
  if (a.size() != b.size() || a == b) return false;
  for (std::size_t i = 0; i < a.size(); ++i) {
    int surplus = 0;
    for (std::size_t j = 0; j < a.size(); ++j) {
      surplus += (a[j] == a[i] ? 1 : 0) - (b[j] == a[i] ? 1 : 0);
    }
    if (surplus != 0) return false;
  }
  return true;
}

std::uint64_t unordered_hash(std::span<const Code> codes) {
  std::uint64_t sum = 0;
  for (const Code code : codes) sum += scramble(code + 1);
  return sum >> (64 - hash_bits);
}

void link_part(const WordSet::Part& part, Job& job, Cliques& found) {
  const WordTable& table = *part.table;
  Codes codes;
  const auto letters = std::span(codes).first(table.length());
  Buffer<KeyedRow> order(table.size());
  for (Row row = 0; row < table.size(); ++row) {
    table.unpack(row, codes);
    order[row] = {unordered_hash(letters), row};
  }
  sort_by_key(order, hash_bits, job);

  for (std::size_t first = 0, last = 1; first < order.size(); first = last++) {
    while (last < order.size() && order[last].key == order[first].key) ++last;
    if (last - first == 1) continue;
    // Hashes can collide, so the sorted letters have the last word.
    std::map<std::vector<Code>, std::vector<Node>> groups;
    for (std::size_t i = first; i < last; ++i) {
      table.unpack(order[i].row, codes);
      std::ranges::sort(letters);
      groups[{letters.begin(), letters.end()}].push_back(part.first + order[i].row);
    }
    for (const auto& [sorted_letters, group] : groups) {
      found.sizes.push_back(static_cast<std::uint32_t>(group.size()));
      found.members.insert(found.members.end(), group.begin(), group.end());
    }
  }
}

void link_anagrams(const WordSet& words, Job& job, std::vector<Cliques>& found) {
  const std::size_t first = found.size();
  found.resize(first + words.parts().size());
  job.parallel_for(words.parts().size(), [&](std::size_t index, unsigned /*worker*/) {
    const WordSet::Part& part = words.parts()[index];
    link_part(part, job, found[first + index]);
    job.advance(std::uint64_t{part.table->size()} * part.table->length());
  });
}

void find_anagrams(const WordSet& words, const Word& word, std::vector<Node>& found) {
  const WordSet::Part* const part = words.part_with_length(word.size());
  if (part == nullptr) return;
  Codes own_codes;
  Codes codes;
  part->table->encode(word, own_codes);
  const auto own = std::span(own_codes).first(word.size());
  const auto letters = std::span(codes).first(word.size());
  const std::uint64_t hash = unordered_hash(own);
  for (Row row = 0; row < part->table->size(); ++row) {
    part->table->unpack(row, codes);
    if (unordered_hash(letters) == hash && !std::ranges::equal(letters, own) &&
        std::is_permutation(letters.begin(), letters.end(), own.begin())) {
      found.push_back(part->first + row);
    }
  }
}

}  // namespace

const MoveRule anagram_rule{"anagram", &Moves::anagram, is_anagram, link_anagrams, find_anagrams};

}  // namespace wordladder::detail
