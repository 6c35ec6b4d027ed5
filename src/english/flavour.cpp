#include "english/flavour.hpp"

#include "english/english.hpp"
#include "english/glossary.hpp"
#include "support/format.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder::detail {

namespace {

// A possessive is as hurtful as its owner, and "read(2)" is a second reading of "read".
std::string_view without_suffix_mark(std::string_view word) {
  word = word.substr(0, word.find('(', 1));
  for (const std::string_view mark : {"'s", "’s", "'", "’"}) {
    if (word.size() > mark.size() && word.ends_with(mark))
      return word.substr(0, word.size() - mark.size());
  }
  return word;
}

}  // namespace

Flavour english_flavour(std::string_view word) {
  constexpr std::string_view signs = "-VPFDHRGWC";
  const std::string_view grade = english_grade(without_suffix_mark(word), Among::flavoured);
  if (grade.empty()) return Flavour::unknown;
  if (is_offence(Standing{grade[1 + newest_edition]})) return Flavour::hurtful;
  return static_cast<Flavour>(signs.find(grade.back()));
}

Flavour foreign_flavour(std::string_view language, std::string_view word) {
  const Word letters(word, nullptr);
  std::string key = formatted("{} ", language);
  for (std::size_t at = 0; at < letters.size(); ++at) {
    const bool keeps_accent = language == "german" || letters[at] == U"ñ";
    append_utf8(key, keeps_accent ? std::u32string(letters[at]) : without_accents(letters[at]));
  }
  const std::string_view sign = row_of(languages_tsv(), key);
  if (sign.empty()) return Flavour::unknown;
  if (sign == "O") return Flavour::hurtful;
  return sign == "C" ? Flavour::coarse : Flavour::group;
}

}  // namespace wordladder::detail
