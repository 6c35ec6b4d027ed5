#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder {

inline constexpr std::size_t max_word_letters = 255;

/// A word as the library prints it: trimmed, NFC, lower case.
/// Throws Error if it is empty, too long, not UTF-8, or holds a control character.
[[nodiscard]] std::string normalize(std::string_view word);

/// The letters (extended grapheme clusters) of normalize(word).
[[nodiscard]] std::vector<std::string> letters(std::string_view word);

/// The positions, from 0, of the letters of `word` that are new since `previous`.
/// A deletion brings none; an anagram brings every letter that moved.
[[nodiscard]] std::vector<std::size_t> changed_letters(std::string_view previous,
                                                       std::string_view word);

/// Splits "cold -> cord, card → ward" at commas, arrows and spaces.
[[nodiscard]] std::vector<std::string> split_words(std::string_view text);

/// The version of Unicode that decides letters and case, such as "15.0.0".
[[nodiscard]] std::string_view unicode_version() noexcept;

/// Each function keeps users' text as text in one output format.
namespace escape {

/// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
[[nodiscard]] std::string json(std::string_view text);
/// A CSV cell. One that a spreadsheet would run as a formula gains a leading apostrophe.
[[nodiscard]] std::string csv(std::string_view text);
/// Content or an attribute value in XML or HTML.
[[nodiscard]] std::string xml(std::string_view text);
/// A Graphviz identifier, with its quotes.
[[nodiscard]] std::string dot(std::string_view text);
/// Spells out control characters, direction overrides and bytes that are not UTF-8.
[[nodiscard]] std::string terminal(std::string_view text);

}  // namespace escape
}  // namespace wordladder
