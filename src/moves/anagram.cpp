// Rearrange the letters. Anagrams share a hash that ignores order; sorting brings them together.

#include <algorithm>
#include <map>

#include "moves/move_rule.hpp"
#include "support/random.hpp"
#include "text/phrases.hpp"
#include "words/radix.hpp"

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

void link_anagrams(const WordSet& /*words*/, const WordSet::Part& part, Job& job,
                   std::vector<Cliques>& all) {
  Cliques& found = all.emplace_back();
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
  job.advance(table.letters());
}

// Visits the rows in [begin, end), which start alike, that end with `letters` in any order.
// The table is sorted, so this walks it as a trie.
template <class Visit>  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a word is long.
void for_each_arrangement(const WordTable& table, Row begin, Row end, std::span<Code> letters,
                          const Visit& visit) {
  if (letters.empty()) {
    visit(begin);
    return;
  }
  const std::size_t position = table.length() - letters.size();
  const auto first_from = [&](std::uint64_t code) {
    Row first = begin;
    for (Row last = end; first < last;) {
      const Row middle = first + (last - first) / 2;
      if (table.code_at(middle, position) < code) {
        first = middle + 1;
      } else {
        last = middle;
      }
    }
    return first;
  };
  for (auto next = letters.begin(); next != letters.end(); ++next) {
    if (std::find(letters.begin(), next, *next) != next) continue;
    const Row first = first_from(*next);
    if (first == end || table.code_at(first, position) != *next) continue;
    const Row last = first_from(std::uint64_t{*next} + 1);
    std::swap(letters[0], *next);
    for_each_arrangement(table, first, last, letters.subspan(1), visit);
    std::swap(letters[0], *next);
  }
}

void find_anagrams(const WordSet& words, const Word& word, std::vector<Node>& found) {
  const WordSet::Part* const part = words.part_with_length(word.size());
  if (part == nullptr) return;
  Codes codes;
  part->table->encode(word, codes);
  const std::optional<Row> own = part->table->find(codes);
  for_each_arrangement(*part->table, 0, part->table->size(), std::span(codes).first(word.size()),
                       [&](Row row) {
                         if (row != own) found.push_back(part->first + row);
                       });
}

Change anagram_change(const Word& /*from*/, const Word& /*next*/) {
  return {"Rearrange the letters", "Rearrange the word"};
}

Clues anagram_clues(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  return {
      formatted("Rearrange the letters, from position {} on.", at + 1),
      formatted("Rearrange the letters, with {} at position {}.", quote(next.tile(at)), at + 1)};
}

}  // namespace

const MoveRule anagram_rule{.name = "anagram",
                            .instruction = "rearrange the letters",
                            .enabled = &Moves::anagram,
                            .is_step = is_anagram,
                            .link = link_anagrams,
                            .find_neighbors = find_anagrams,
                            .clues = anagram_clues,
                            .change = anagram_change};

}  // namespace wordladder::detail
