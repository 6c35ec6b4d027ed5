#include "english/flavour.hpp"

#include "english/english.hpp"

namespace wordladder::detail {

Flavour english_flavour(std::string_view word) {
  constexpr std::string_view signs = "-VPFDHRGC";
  const std::string_view grade = english_grade(word);
  if (grade.empty()) return Flavour::unknown;
  if (is_offence(Standing{grade[1 + newest_edition]})) return Flavour::hurtful;
  return static_cast<Flavour>(signs.find(grade.back()));
}

}  // namespace wordladder::detail
