// What one cell is: a number, a heading, one of a list of names.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "text/utf8.hpp"

namespace wordladder::detail {

inline constexpr std::string_view word_headings =
    " word words lemma headword term entry token wort wörter mot mots palabra parola palavra woord "
    "słowo слово Слово 词 词语 单词 単語 ";

// `names` has a space on both sides of each name, and _ for a space within one. Case is ignored.
bool is_among(std::string_view cell, std::string_view names);

inline bool is_word_heading(std::string_view cell) { return is_among(cell, word_headings); }
bool is_frequency_heading(std::string_view cell);
// Of a column that holds no words, such as "rank" or "meaning".
bool is_other_heading(std::string_view cell);

// Reads 900, 0.25, 1.5e-6, 2%, 1,234,567, 1'234 or 1 234, and list numbers such as "7." or "7)".
// With `decimal_comma`, point and comma swap roles where the text allows either reading.
std::optional<double> parse_number(std::string_view text, bool decimal_comma = false);
inline bool is_number(std::string_view cell) { return parse_number(cell).has_value(); }

// 1, 2, 3, ... from any start: places in an order, which are not frequencies.
bool are_ranks(std::span<const double> numbers);

// Whether all have the same number of letters, as the words of one puzzle do.
bool same_length(std::span<const std::string_view> words);

// The share of `words` that are distinct, from 0 to 1.
double distinct_share(std::span<const std::string_view> words);

}  // namespace wordladder::detail
