#include "english/flavour.hpp"

#include "english/english.hpp"

namespace wordladder::detail {

Flavour english_flavour(std::string_view word) {
  constexpr std::string_view signs = "-VPFDHRGC";
  const auto [letters, grades] = english_words(word.size());
  for (std::size_t low = 0, high = grades.size() / grade_size; low < high;) {
    const std::size_t middle = (low + high) / 2;
    const int order = letters.compare(middle * word.size(), word.size(), word);
    if (order < 0) {
      low = middle + 1;
    } else if (order > 0) {
      high = middle;
    } else {
      const std::string_view grade = grades.substr(middle * grade_size, grade_size);
      if (is_offence(Standing{grade[1 + newest_edition]})) return Flavour::hurtful;
      return static_cast<Flavour>(signs.find(grade.back()));
    }
  }
  return Flavour::unknown;
}

}  // namespace wordladder::detail
