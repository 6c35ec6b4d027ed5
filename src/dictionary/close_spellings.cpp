#include <algorithm>
#include <tuple>

#include "dictionary/tact.hpp"

namespace wordladder {

using namespace detail;

namespace {

// The other words that have the same letters, accents aside.
std::vector<Node> accent_twins(const WordSet& words, const Word& word) {
  const WordSet::Part* const part = words.part_with_length(word.size());
  if (part == nullptr) return {};
  const WordTable& table = *part->table;
  std::vector<std::u32string> bare_letters;
  bare_letters.reserve(table.alphabet().size());
  for (Code code = 0; code < table.alphabet().size(); ++code)
    bare_letters.push_back(without_accents(table.alphabet().letter(code)));
  std::vector<std::u32string> wanted;
  wanted.reserve(word.size());
  for (std::size_t i = 0; i < word.size(); ++i) wanted.push_back(without_accents(word[i]));

  std::vector<Node> twins;
  const Node own = words.number_of(word);
  Codes codes;
  for (Row row = 0; row < table.size(); ++row) {
    table.unpack(row, codes);
    const Node node = part->first + row;
    const auto is_same = [&](const std::u32string& letter, Code code) {
      return letter == bare_letters[code];
    };
    if (std::equal(wanted.begin(), wanted.end(), codes.begin(), is_same) && node != own &&
        !words.is_left_out(node))
      twins.push_back(node);
  }
  return twins;
}

}  // namespace

std::vector<std::string> Dictionary::close_spellings(std::string_view word) const {
  constexpr std::size_t most = 5;
  const Word parsed = state_->parse(word);
  const WordSet& near = state_->words_around(parsed.size());
  const std::vector<Node> twins = accent_twins(near, parsed);
  const auto is_twin = [&](Node node) { return std::ranges::binary_search(twins, node); };
  std::vector<Node> nodes;
  MoveSet({.insert_delete = true, .swap = true}).find_neighbors(near, parsed, nodes);
  std::erase_if(nodes, is_twin);
  nodes.insert(nodes.end(), twins.begin(), twins.end());
  near.sort(nodes);

  std::vector<std::tuple<bool, std::uint64_t, bool, std::size_t>> ranks;
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    if (is_unfit(flavour_of(*state_, near, nodes[place]))) continue;
    const Grade grade = state_->grades().of(near, nodes[place]);
    // A swap is the commonest slip in typing.
    const bool swapped = swap_rule.is_step(parsed, state_->parse(near.spelling(nodes[place])));
    ranks.emplace_back(!is_twin(nodes[place]), grade.penalty(), !swapped, place);
  }
  std::ranges::sort(ranks);
  std::vector<std::string> best;
  for (std::size_t i = 0; i < std::min(most, ranks.size()); ++i)
    best.push_back(near.spelling(nodes[std::get<3>(ranks[i])]));
  return best;
}

}  // namespace wordladder
