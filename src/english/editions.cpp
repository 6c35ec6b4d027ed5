#include <vector>
#include <wordladder/error.hpp>

#include "english/english.hpp"
#include "text/phrases.hpp"

namespace wordladder::detail {

constexpr std::string_view unnumbered = "builtin:english";

std::string_view english_grade(std::string_view word, Among among) {
  const auto [letters, grades] = english_words(word.size(), among);
  for (std::size_t low = 0, high = grades.size() / grade_size; low < high;) {
    const std::size_t middle = (low + high) / 2;
    const int order = letters.compare(middle * word.size(), word.size(), word);
    if (order == 0) return grades.substr(middle * grade_size, grade_size);
    if (order < 0)
      low = middle + 1;
    else
      high = middle;
  }
  return {};
}

std::string edition_name(unsigned edition) {
  return formatted("{}english-{}", builtin_prefix, edition);
}

std::optional<unsigned> numbered_edition(std::string_view name) {
  for (unsigned edition = 1; edition <= newest_edition; ++edition) {
    if (name == edition_name(edition)) return edition;
  }
  return {};
}

void Editions::add(std::string_view name) {
  const std::optional<unsigned> edition =
      name == unnumbered ? newest_edition : numbered_edition(name);
  if (!edition) {
    std::vector<std::string> known{std::string(unnumbered)};
    for (unsigned each = 1; each <= newest_edition; ++each) known.push_back(edition_name(each));
    throw Error(ErrorCode::bad_argument,
                formatted("unknown built-in list {}; choose {}", quote(name), listed(known, "or")));
  }
  numbers_ |= 1U << (*edition - 1);
  numbered_ = numbered_ || name != unnumbered;
}

std::vector<std::string> Editions::names() const {
  if (is_default()) return {std::string(unnumbered)};
  std::vector<std::string> all;
  for (unsigned each = 1; each <= newest_edition; ++each) {
    if ((numbers_ >> (each - 1) & 1U) != 0) all.push_back(edition_name(each));
  }
  return all;
}

}  // namespace wordladder::detail
