// Two adjacent letters change places. Each step is linked from its lesser word, in which the two
// letters are in order.

#include <utility>

#include "moves/hash_filter.hpp"
#include "moves/move_rule.hpp"
#include "moves/wording.hpp"
#include "text/phrases.hpp"

namespace wordladder::detail {
namespace {

bool is_swap(const Word& a, const Word& b) {
  const std::size_t at = common_prefix(a, b);
  if (a.size() != b.size() || at + 1 >= a.size()) return false;
  for (std::size_t i = at + 2; i < a.size(); ++i) {
    if (a[i] != b[i]) return false;
  }
  return a[at] == b[at + 1] && a[at + 1] == b[at];
}

// `codes` is left as it was.
std::optional<Row> find_swapped(const WordTable& table, Codes& codes, std::size_t at) {
  std::swap(codes[at], codes[at + 1]);
  const std::optional<Row> row = table.find(codes);
  std::swap(codes[at], codes[at + 1]);
  return row;
}

void link_swaps(const WordSet& /*words*/, const WordSet::Part& part, Job& job,
                std::vector<Cliques>& found) {
  const WordTable& table = *part.table;
  const HashFilter filter(table);
  Cliques& edges = found.emplace_back();
  Codes codes;
  for (Row row = 0; row < table.size(); ++row) {
    if (row % 4096 == 0) job.advance();  // So that it can be cancelled.
    table.unpack(row, codes);
    const std::uint64_t hash = hash_of(codes, table.length());
    for (std::size_t at = 0; at + 1 < table.length(); ++at) {
      if (codes[at] >= codes[at + 1]) continue;
      const std::uint64_t before = hash_term(at, codes[at]) + hash_term(at + 1, codes[at + 1]);
      const std::uint64_t after = hash_term(at, codes[at + 1]) + hash_term(at + 1, codes[at]);
      if (!filter.may_contain(hash - before + after)) continue;
      if (const auto other = find_swapped(table, codes, at)) {
        edges.add_edge(part.first + row, part.first + *other);
      }
    }
  }
  job.advance(table.letters());
}

void find_swaps(const WordSet& words, const Word& word, std::vector<Node>& found) {
  const WordSet::Part* const part = words.part_with_length(word.size());
  if (part == nullptr) return;
  Codes codes;
  part->table->encode(word, codes);
  for (std::size_t at = 0; at + 1 < word.size(); ++at) {
    if (codes[at] == codes[at + 1]) continue;
    if (const auto row = find_swapped(*part->table, codes, at)) found.push_back(part->first + *row);
  }
}

Change swap_change(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  return {formatted("Swap the {} and {} letters", place_in(from, at), place_in(from, at + 1)),
          formatted("Swap {} and {}", said_of_old(from, at), said_of_old(from, at + 1))};
}

Clues swap_clues(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  return {formatted("Move letter {}.", at + 1),
          formatted("Swap letter {} with the {} after it.", at + 1, quote(next.tile(at)))};
}

}  // namespace

const MoveRule swap_rule{.name = "swap",
                         .instruction = "swap two adjacent letters",
                         .enabled = &Moves::swap,
                         .included_in = &Moves::anagram,
                         .is_step = is_swap,
                         .link = link_swaps,
                         .find_neighbors = find_swaps,
                         .clues = swap_clues,
                         .change = swap_change};

}  // namespace wordladder::detail
