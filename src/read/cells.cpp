#include "read/cells.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
#include <wordladder/error.hpp>

#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

bool mentions(std::string_view cell, std::string_view part) {
  return ascii_lower(cell).find(part) != npos;
}

// The digits of "1,234,567" or "1 234"; nothing if the groups are not in threes.
std::optional<std::string> ungrouped(std::string_view text, char group_mark) {
  std::string digits;
  std::size_t group = 0;
  bool first_group = true;
  while (!text.empty()) {
    const char32_t point = take_point(text);
    if (point >= '0' && point <= '9') {
      digits += static_cast<char>(point);
      ++group;
      continue;
    }
    const bool separates = point == byte_of(group_mark) || point == '\'' || point == U'’' ||
                           point == '_' || is_space(point);
    const bool fits = first_group ? group >= 1 && group <= 3 && digits[0] != '0' : group == 3;
    if (!separates || !fits) return {};
    group = 0;
    first_group = false;
  }
  return first_group || group == 3 ? std::optional(digits) : std::nullopt;
}

// `exponent` is empty, or such as "e-6".
std::optional<double> parse_decimal(std::string_view text, std::string_view exponent,
                                    bool decimal_comma) {
  const std::size_t mark = text.find(decimal_comma ? ',' : '.');
  auto number = ungrouped(text.substr(0, mark), decimal_comma ? '.' : ',');
  if (!number) return {};
  if (mark != npos) number->append(".").append(text.substr(mark + 1));
  number->append(exponent);

  double value = 0;
  const char* const end = number->data() + number->size();
  const bool whole = fast_float::from_chars(number->data(), end, value).ptr == end;
  return whole && !number->empty() && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace

bool is_frequency_heading(std::string_view cell) {
  return !mentions(cell, "rank") &&
         (mentions(cell, "freq") || mentions(cell, "fréq") || mentions(cell, "occurrence") ||
          is_among(cell,
                   " count counts word_count n weight anzahl häufigkeit frecuencia częstość "
                   "частота Частота 词频 频率 "));
}

bool is_other_heading(std::string_view cell) {
  return mentions(cell, "rank") || is_frequency_heading(cell) ||
         is_among(cell,
                  " id index no no. nr # position rang definition definitions meaning gloss "
                  "description clue pos part_of_speech tag tags category type note notes comment "
                  "example length score level source language ");
}

bool is_among(std::string_view cell, std::string_view names) {
  std::string name = ascii_lower(cell);
  std::ranges::replace(name, ' ', '_');
  return names.find(' ' + name + ' ') != npos;
}

std::optional<double> parse_number(std::string_view text, bool decimal_comma) {
  constexpr std::size_t longest = 100;
  if (text.empty() || text.size() > longest || (!is_digit(text[0]) && text[0] != '.')) return {};
  if (double whole = 0; all_digits(text)) {
    fast_float::from_chars(text.data(), text.data() + text.size(), whole);
    return whole;
  }
  if (text.ends_with('%') || text.ends_with(')') || text.ends_with(':')) {
    text = trim(text.substr(0, text.size() - 1));
  }
  const std::string_view exponent = text.substr(std::min(text.find_first_of("eE"), text.size()));
  text.remove_suffix(exponent.size());
  const auto preferred = parse_decimal(text, exponent, decimal_comma);
  return preferred ? preferred : parse_decimal(text, exponent, !decimal_comma);
}

bool are_ranks(std::span<const double> numbers) {
  const auto breaks_run = [](double a, double b) { return b != a + 1; };
  return numbers.size() > 1 && (numbers.size() > 2 || numbers[0] <= 1) &&
         std::ranges::adjacent_find(numbers, breaks_run) == numbers.end();
}

bool same_length(std::span<const std::string_view> words) try {
  const auto differ = [](auto a, auto b) {
    return Word(a, nullptr).size() != Word(b, nullptr).size();
  };
  return std::ranges::adjacent_find(words, differ) == words.end();
} catch (const Error&) {
  return false;  // The reader will refuse that word, with its line.
}

double distinct_share(std::span<const std::string_view> words) {
  if (words.empty()) return 1;
  std::vector<std::string_view> sorted(words.begin(), words.end());
  std::ranges::sort(sorted);
  const auto repeats = std::ranges::unique(sorted).size();
  return 1 - static_cast<double>(repeats) / static_cast<double>(words.size());
}

}  // namespace wordladder::detail
