// What a typist puts around and between words: comments, numbers, bullets, quotes and arrows.
#pragma once

#include <cstddef>
#include <string_view>

namespace wordladder::detail {

// A Markdown fence or a // comment, which come along when a list is pasted.
bool is_aside(std::string_view trimmed);
// An aside, or a # comment.
bool is_comment(std::string_view trimmed);
// The line, trimmed and without any comment.
std::string_view content_of(std::string_view line);

// The bytes of the arrow at the start of `text`, or 0.
std::size_t arrow_size(std::string_view text);
// An arrow, a dash or the like, and nothing else.
bool is_link(std::string_view token);

// Without a leading "-", "•", "3.", "(3)", "c)" or "Week 3:".
std::string_view without_bullet(std::string_view trimmed);

// Without one pair of enclosing double quotes.
std::string_view unquoted(std::string_view text);

// Removes the next word from a line of several, or the next phrase in double quotes. Empty at the
// end of the line, which a comment is, and which stays in `text`.
std::string_view take_word(std::string_view& text);

// Not empty, with no space, comma or semicolon.
bool is_one_word(std::string_view trimmed);

// The marks that the lines of a file agree on. On one word among many, a mark may be a letter.
struct Marks {
  static Marks agreed_in(std::string_view sample);

  [[nodiscard]] bool any() const { return bullets || quotes || stops; }
  [[nodiscard]] std::string_view off_line(std::string_view trimmed) const {
    return bullets ? without_bullet(trimmed) : trimmed;
  }
  [[nodiscard]] std::string_view off_word(std::string_view trimmed) const;

  bool bullets = false;
  bool quotes = false;  // Of any kind, or Markdown's bold and code.
  bool stops = false;
};

}  // namespace wordladder::detail
