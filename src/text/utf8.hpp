#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

inline constexpr auto npos = std::string_view::npos;
inline constexpr char32_t not_utf8 = 0xFFFFFFFF;
inline constexpr char32_t soft_hyphen = U'\u00AD';  // Unseen, and left in words by word processors.
inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr unsigned char byte_of(char c) { return static_cast<unsigned char>(c); }
constexpr bool is_continuation(char c) { return (byte_of(c) & 0xC0U) == 0x80U; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_ascii_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr char ascii_lower(char c) { return is_ascii_upper(c) ? static_cast<char>(c + 32) : c; }
// Unlike a search of the string, this is inlined.
constexpr bool is_one_of(char c, std::string_view set) { return std::ranges::count(set, c) > 0; }
constexpr bool is_control(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point < 0xA0);
}

// Of a text no longer than a line.
constexpr int points_in(std::string_view text) {
  return static_cast<int>(std::ssize(text) - std::ranges::count_if(text, is_continuation));
}

char32_t take_multibyte(std::string_view& text);

// Removes the first code point from `text`, which is not empty, and returns it.
// At a byte that starts none, removes that byte and returns not_utf8.
inline char32_t take_point(std::string_view& text) {
  const unsigned char first = byte_of(text.front());
  if (first >= 0x80) return take_multibyte(text);
  text.remove_prefix(1);
  return first;
}

void append_utf8(std::string& text, std::u32string_view points);

// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

std::string ascii_lower(std::string_view text);

// Not empty, and nothing but 0 to 9.
bool all_digits(std::string_view text);

// Any Unicode white space, the no-break space included.
bool is_space(char32_t point);

// Drops white space and invisible marks, such as a stray byte order mark, from both ends.
std::string_view trim(std::string_view text);

// Removes and returns the first run of non-space from trimmed `text`, which stays trimmed.
std::string_view take_token(std::string_view& text);

// Removes and returns what comes before a mark, or all of `text`. The mark goes too. `marks` is one
// character, or a string of them.
template <class Marks>
std::string_view take_until(std::string_view& text, Marks marks) {
  const std::string_view taken = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

// Removes and returns the first line, without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

std::vector<std::string_view> tokens(std::string_view text);

}  // namespace wordladder::detail
