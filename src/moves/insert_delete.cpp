// Add or drop one letter. Each word is joined to those of its deletions that are listed.
// Dropping either of two equal neighbours gives the same word, so only the first is tried.

#include <algorithm>

#include "moves/hash_filter.hpp"
#include "moves/move_rule.hpp"
#include "moves/wording.hpp"
#include "text/phrases.hpp"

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

// Visits each distinct deletion of the first `length` codes, with its hash.
// Going from one deletion to the next changes a single letter, so each costs constant time.
template <class Visit>
void for_each_deletion(const Codes& codes, std::size_t length, const Visit& visit) {
  Codes shorter;
  shorter[0] = 0;  // Or g++ warns that none of it may be written.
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

void link_parts(const Part& longer, const Part& shorter, Job& job, Cliques& found) {
  const Alphabet& alphabet = longer.table->alphabet();
  std::vector<Code> translated(alphabet.size());
  for (Code code = 0; code < alphabet.size(); ++code) {
    translated[code] = shorter.table->alphabet().find(alphabet.letter(code));
  }
  const HashFilter filter(*shorter.table);
  const std::size_t length = longer.table->length();
  Codes codes;
  for (Row row = 0; row < longer.table->size(); ++row) {
    if (row % 4096 == 0) job.advance();  // So that it can be cancelled.
    longer.table->unpack(row, codes);
    for (Code& code : std::span(codes).first(length)) code = translated[code];
    for_each_deletion(codes, length, [&](const Codes& deletion, std::uint64_t hash) {
      if (!filter.may_contain(hash)) return;
      if (const auto other = shorter.table->find(deletion)) {
        found.add_edge(shorter.first + *other, longer.first + row);
      }
    });
  }
}

void link_deletions(const WordSet& words, const Part& longer, Job& job,
                    std::vector<Cliques>& found) {
  if (const Part* shorter = words.part_with_length(longer.table->length() - 1)) {
    link_parts(longer, *shorter, job, found.emplace_back());
  }
  job.advance(longer.table->letters());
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

Change insert_delete_change(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  if (next.size() < from.size()) {
    return {formatted("Take away the {} letter", place_in(from, at)),
            "Take away " + said_of_old(from, at)};
  }
  std::string edge = at == 0 ? "at the start" : "";
  if (at == from.size()) edge = "at the end";
  return {
      "Add a letter " +
          (edge.empty() ? formatted("after the {} one", place_in(from, at - 1)) : edge),
      formatted("Add {} {}{}", said(next, at),
                edge.empty() ? "after " + said_of_old(from, at - 1) : edge, how_spelled(next, at))};
}

Clues insert_delete_clues(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  if (next.size() < from.size()) {
    return {formatted("Remove letter {}.", at + 1),
            formatted("Remove letter {}, the {}.", at + 1, quote(from.tile(at)))};
  }
  return {formatted("Add a letter at position {}.", at + 1),
          formatted("Add {} at position {}.", quote(next.tile(at)), at + 1)};
}

}  // namespace

const MoveRule insert_delete_rule{.name = "insert-delete",
                                  .instruction = "add or remove one letter",
                                  .enabled = &Moves::insert_delete,
                                  .changes_length = true,
                                  .is_step = is_insertion_or_deletion,
                                  .link = link_deletions,
                                  .find_neighbors = find_near_lengths,
                                  .clues = insert_delete_clues,
                                  .change = insert_delete_change};

}  // namespace wordladder::detail
