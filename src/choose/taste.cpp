#include "choose/taste.hpp"

#include <algorithm>
#include <string>

namespace wordladder::detail {
namespace {

unsigned own_dullness(const DictionaryState& dictionary, const WordSet& words, Node node,
                      Flavour flavour) {
  constexpr unsigned plain = 5;
  if (!dictionary.is_english()) return inflection_dullness(dictionary, words.spelling(node));
  if (flavour >= Flavour::delicate) return Taste::dull + 3;
  if (flavour == Flavour::unknown)
    return plain + inflection_dullness(dictionary, words.spelling(node));
  if (flavour == Flavour::flat) return Taste::dull;
  return flavour == Flavour::vivid ? 0 : plain;
}

// Of the common words. Unlike the highest rarity, it stays put when a few rare words are promoted.
unsigned upper_quartile_rarity(const Grades& grades, const WordSet& words) {
  std::vector<unsigned> rarities;
  for (Node node = 0; node < words.size(); ++node) {
    if (const Grade grade = grades.of(words, node); grade.common) rarities.push_back(grade.rarity);
  }
  if (rarities.empty()) return 0;
  const auto quartile = rarities.begin() + std::ssize(rarities) * 3 / 4;
  std::ranges::nth_element(rarities, quartile);
  return *quartile;
}

}  // namespace

// English endings. In another language they mark a few words wrongly, which costs little.
unsigned inflection_dullness(const DictionaryState& dictionary, const std::string& word) {
  const auto is_word_without = [&](std::size_t bytes) {
    if (word.size() <= bytes) return false;
    const Word stem = dictionary.parse(word.substr(0, word.size() - bytes));
    return dictionary.words(stem.size()).find(stem) != no_node;
  };
  if (word.find(' ') != std::string::npos) return 0;
  const bool plural =
      word.ends_with('s') && !word.ends_with("ss") && (is_word_without(1) || word.ends_with("es"));
  if (plural) return Taste::dull;
  const bool past = word.ends_with("ed") && !word.ends_with("eed") && word.size() > 3;
  return past || (word.ends_with("ing") && word.size() > 5) ? 5 : 0;
}

Taste::Taste(const DictionaryState& dictionary, const Graph& graph,
             std::span<const Flavour> flavours)
    : words_(graph.words()), ends_(graph.size(), dull - 1), uses_(graph.size()) {
  const unsigned high_rarity = upper_quartile_rarity(dictionary.grades(), words_);
  for (Node node = 0; node < graph.size(); ++node) {
    const Grade grade = dictionary.grades().of(words_, node);
    if (!grade.common || graph.links().degree(node) == 0) continue;
    const unsigned obscure = 4U * grade.rarity > 3U * high_rarity ? 3 : 0;
    ends_[node] =
        static_cast<std::uint8_t>(obscure + own_dullness(dictionary, words_, node, flavours[node]));
  }
}

unsigned Taste::dullness(const FairPairs& fair, Node partner) const {
  unsigned rungs = 0;
  std::size_t par = 0;
  Node start = partner;
  for (; fair.previous(start) != no_node; start = fair.previous(start), ++par) {
    rungs += ends_[start] / 3U + uses_[start];
  }

  // Letters that are already in place leave less to do.
  unsigned kept_letters = 0;
  const WordSet::Part& part = words_.part_of(partner);
  if (&part == &words_.part_of(start)) {
    Codes first;
    Codes last;
    part.table->unpack(start - part.first, first);
    part.table->unpack(partner - part.first, last);
    for (std::size_t i = 0; i < part.table->length(); ++i)
      kept_letters += first[i] == last[i] ? 1U : 0U;
  }
  // With no detour, a solver only has to put the letters in, one by one.
  const bool direct = par + kept_letters <= part.table->length();
  return 2 * dullness(partner) + 4 * kept_letters + (direct ? 2 * dull : 0) + rungs;
}

void Taste::note_use(const FairPairs& fair, Node partner) {
  constexpr std::uint16_t worn_out = 1000;
  for (Node node = partner; node != no_node; node = fair.previous(node)) {
    if (uses_[node] < worn_out) ++uses_[node];
  }
}

}  // namespace wordladder::detail
