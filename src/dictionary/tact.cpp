#include "dictionary/tact.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::string_view withheld = "****";

bool names_people(Flavour flavour) {
  return flavour == Flavour::person || flavour == Flavour::group;
}

// In a list that the letter rules show to be another language, "grave" is no grim word.
Flavour flavour_in(const DictionaryState& dictionary, std::string_view spelling) {
  const Flavour flavour = english_flavour(ascii_lower(spelling));
  const std::string& letters = dictionary.options().letters;
  const bool may_be_english =
      dictionary.is_english() || letters.empty() || letters == "no-accents" || is_by_sound(letters);
  if (may_be_english || is_hurtful(flavour)) return flavour;
  const std::string_view language = dictionary.lexicon()->rules()->language();
  return language.empty() ? Flavour::unknown : foreign_flavour(language, spelling);
}

}  // namespace

Flavour flavour_of(const DictionaryState& dictionary, const WordSet& words, Node node) {
  if (dictionary.grades().of(words, node).offensive) return Flavour::hurtful;
  return flavour_in(dictionary, words.spelling(node));
}

Flavour flavour_of(const DictionaryState& dictionary, const std::string& spelling) {
  const std::optional<Grade> grade = dictionary.grade_of(dictionary.parse(spelling));
  return grade && grade->offensive ? Flavour::hurtful : flavour_in(dictionary, spelling);
}

bool has_unfit_rung(const DictionaryState& dictionary, const Ladder& ladder) {
  for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung) {
    if (is_unfit(flavour_of(dictionary, ladder[rung]))) return true;
  }
  return false;
}

bool pair_badly(Flavour a, Flavour b, bool share_theme) {
  const auto [milder, graver] = std::minmax(a, b);
  if (graver < Flavour::delicate) return false;
  // Beside a function word, it reads as a phrase: "all" and "pigs".
  if (!share_theme) return milder >= Flavour::flat;
  // A weak word may be of either kind.
  return milder >= Flavour::delicate &&
         (graver == Flavour::weak || names_people(a) != names_people(b));
}

std::string mention(const DictionaryState& dictionary, const std::string& word) {
  return is_hurtful(flavour_of(dictionary, word)) ? std::string(withheld) : quote(word);
}

std::string mention(const DictionaryState& dictionary, Ladder ladder, std::string_view separator) {
  for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung) {
    if (is_hurtful(flavour_of(dictionary, ladder[rung]))) ladder[rung] = withheld;
  }
  return escape::terminal(join(ladder, separator));
}

}  // namespace wordladder::detail
