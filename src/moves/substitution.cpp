// Change one letter.
//
// In a sorted list, words that differ only in their last letter stand side by side. One stable
// counting sort by that letter then leaves the list sorted as if every word had been rotated by
// one, which brings the next position to the end. So each position costs one sequential pass,
// with no hashing, for any alphabet. (The positional Burrows-Wheeler transform of Durbin, 2014,
// moves through its columns in the same way.)

#include <algorithm>

#include "moves/move_rule.hpp"
#include "moves/wording.hpp"
#include "text/phrases.hpp"
#include "words/radix.hpp"

namespace wordladder::detail {
namespace {

std::size_t count_differences(const Word& a, const Word& b) {
  std::size_t differences = 0;
  for (std::size_t i = 0; i < a.size(); ++i) differences += a[i] != b[i] ? 1U : 0U;
  return differences;
}

bool is_substitution(const Word& a, const Word& b) {
  return a.size() == b.size() && count_differences(a, b) == 1;
}

// Finds the runs of words that agree everywhere but at `position`, and start in [begin, end).
// Each key is the limb that holds that position.
Cliques find_runs(const WordSet::Part& part, std::span<const KeyedRow> order, std::size_t position,
                  std::size_t begin, std::size_t end) {
  const WordTable& table = *part.table;
  const std::size_t limbs = table.packing().limbs;
  const std::size_t keyed_limb = table.packing().limb_of(position);
  const Limb others = ~(table.packing().letter_mask() << table.packing().shift_of(position));
  const auto keys_agree = [&](std::size_t i) {
    return ((order[i].key ^ order[i - 1].key) & others) == 0;
  };
  const auto other_limbs_agree = [&](std::size_t i) {
    for (std::size_t limb = 0; limb < limbs; ++limb) {
      if (limb == keyed_limb) continue;
      if (table.limbs(order[i].row)[limb] != table.limbs(order[i - 1].row)[limb]) return false;
    }
    return true;
  };
  for (std::size_t* edge : {&begin, &end}) {
    while (*edge > 0 && *edge < order.size() && keys_agree(*edge)) ++*edge;
  }

  // Which words join the one before is hard to predict, so they are picked by arithmetic.
  Buffer<Row> joining(end - begin);
  std::size_t count = 0;
  for (std::size_t i = begin + 1; i < end; ++i) {
    joining[count] = static_cast<Row>(i);
    count += keys_agree(i) ? 1U : 0U;
  }
  Cliques runs;
  Row run_end = 0;
  for (const Row i : std::span(joining).first(count)) {
    if (!other_limbs_agree(i)) continue;
    if (i != run_end) {
      runs.sizes.push_back(1);
      runs.members.push_back(part.first + order[i - 1].row);
    }
    ++runs.sizes.back();
    runs.members.push_back(part.first + order[i].row);
    run_end = i + 1;
  }
  return runs;
}

void link_substitutions(const WordSet& /*words*/, const WordSet::Part& part, Job& job,
                        std::vector<Cliques>& found) {
  const WordTable& table = *part.table;
  const Packing& packing = table.packing();
  const Shares shares(table.size(), job);
  Buffer<KeyedRow> order(table.size());
  Buffer<KeyedRow> spare;

  for (std::size_t position = packing.length; position-- > 0;) {
    const std::size_t limb = packing.limb_of(position);
    if (position + 1 == packing.length) {
      for (Row row = 0; row < table.size(); ++row) order[row] = {table.limbs(row)[limb], row};
    } else if (limb != packing.limb_of(position + 1)) {
      for (KeyedRow& item : order) item.key = table.limbs(item.row)[limb];
    }
    const std::size_t first = found.size();
    found.resize(first + shares.count());
    job.parallel_for(shares.count(), [&](std::size_t share, unsigned /*worker*/) {
      found[first + share] =
          find_runs(part, order, position, shares.begin(share), shares.end(share));
    });
    if (position > 0) sort_by_digit(order, spare, packing.shift_of(position), packing.bits, job);
    job.advance(table.size());
  }
}

void find_substitutions(const WordSet& words, const Word& word, std::vector<Node>& found) {
  const WordSet::Part* const part = words.part_with_length(word.size());
  if (part == nullptr) return;
  Codes codes;
  part->table->encode(word, codes);
  for (std::size_t position = 0; position < word.size(); ++position) {
    const Code own = codes[position];
    for (Code code = 0; code < part->table->alphabet().size(); ++code) {
      if (code == own) continue;
      codes[position] = code;
      if (const auto row = part->table->find(codes)) found.push_back(part->first + *row);
    }
    codes[position] = own;
  }
}

Clues substitution_clues(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  return {formatted("Change letter {}.", at + 1),
          formatted("Change letter {} to {}.", at + 1, quote(next.tile(at)))};
}

Change substitution_change(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  return {
      formatted("Change the {} letter", place_in(from, at)),
      formatted("Change {} to {}{}", said_of_old(from, at), said(next, at), how_spelled(next, at))};
}

std::string substitution_fault(const Word& a, const Word& b) {
  if (a.size() != b.size()) return "changes the number of letters";
  return formatted("changes {}, not one", counted(count_differences(a, b), "letter"));
}

}  // namespace

const MoveRule substitution_rule{.name = "substitute",
                                 .instruction = "change one letter",
                                 .enabled = &Moves::substitute,
                                 .is_step = is_substitution,
                                 .link = link_substitutions,
                                 .uses_threads = true,
                                 .find_neighbors = find_substitutions,
                                 .clues = substitution_clues,
                                 .change = substitution_change,
                                 .fault = substitution_fault};

}  // namespace wordladder::detail
