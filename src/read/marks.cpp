#include "read/marks.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "read/cells.hpp"
#include "read/sample.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

bool separates_words(char32_t point) {
  if (point > ';' && point < 0x80) return false;
  return point == ',' || point == ';' || point == U'，' || point == U'、' || point == U'،' ||
         is_space(point);
}

// The bytes of the separator or arrow at the start of `text`, or 0.
std::size_t gap_size(std::string_view text) {
  if (is_ascii_lower(text[0])) return 0;
  std::string_view rest = text;
  return separates_words(take_point(rest)) ? text.size() - rest.size() : arrow_size(text);
}

bool starts_apart(std::string_view text) { return text.empty() || is_space(take_point(text)); }

std::string_view without_any_quotes(std::string_view word) {
  if (word.empty() || is_ascii_lower(word[0])) return word;
  for (std::string_view pairs = "' ' ‘ ’ ’ ’ “ ” „ “ « » ** ** ` ` [ ] ( )"; !pairs.empty();) {
    const std::string_view open = take_token(pairs);
    const std::string_view close = take_token(pairs);
    if (word.size() > open.size() + close.size() && word.starts_with(open) && word.ends_with(close))
      return trim(word.substr(open.size(), word.size() - open.size() - close.size()));
  }
  return word;
}

}  // namespace

bool is_aside(std::string_view trimmed) {
  return trimmed.starts_with("```") || trimmed.starts_with("// ") || trimmed == "//";
}

bool is_comment(std::string_view trimmed) {
  if (is_aside(trimmed)) return true;
  return trimmed.starts_with('#') && !trimmed.starts_with("#\uFE0F");  // That is an emoji.
}

std::string_view content_of(std::string_view line) {
  for (std::size_t at = line.find('#'); at != npos; at = line.find('#', at + 1)) {
    const std::string_view before = trim(line.substr(0, at));
    const bool stands_apart = before.empty() || before.data() + before.size() != &line[at];
    if (stands_apart && is_comment(line.substr(at))) return before;
  }
  line = trim(line);
  return is_aside(line) ? std::string_view() : line;
}

std::size_t arrow_size(std::string_view text) {
  if (text.empty() || (byte_of(text[0]) < 0xE2 && !is_one_of(text[0], "-=>"))) return 0;
  const std::size_t shaft = std::min(text.substr(0, 3).find_first_not_of("-="), text.size());
  if (text.substr(shaft).starts_with('>')) return shaft + 1;
  std::string_view rest = text;
  if (std::u32string_view(U"→⇒⇨⟶⟹➔➜➝➞➡⮕\uF0E0").find(take_point(rest)) == npos) return 0;
  return text.size() - rest.size() + (rest.starts_with("\uFE0F") ? 3 : 0);
}

bool is_link(std::string_view token) {
  return !token.empty() && !is_ascii_lower(token[0]) &&
         (arrow_size(token) == token.size() || is_among(token, " - -- – — = | / : "));
}

std::string_view without_bullet(std::string_view trimmed) {
  if (trimmed.empty() ||
      (is_ascii_lower(trimmed[0]) && (trimmed.size() == 1 || !is_one_of(trimmed[1], ".)"))))
    return trimmed;
  std::string_view rest = trimmed;
  const char32_t first = take_point(rest);
  if (std::u32string_view(U"•◦▪‣●○■☐➢✓✔✅\uF0B7").find(first) != npos) return trim(rest);
  if (std::u32string_view(U"-*+>–—·").find(first) != npos && starts_apart(rest)) {
    rest = trim(rest);
    return trim(rest.substr(rest.starts_with("[ ]") || rest.starts_with("[x] ") ? 3 : 0));
  }
  if (is_ascii_lower(ascii_lower(trimmed[0])) && (rest.starts_with(") ") || rest.starts_with(". ")))
    return trim(rest.substr(1));

  rest = trimmed;
  const bool labelled = first >= 'A' && first <= 'Z';
  if (labelled) take_token(rest);
  if (first == '(') rest.remove_prefix(1);
  const std::size_t digits = rest.find_first_not_of("0123456789");
  if (!labelled && digits > 0 && digits < 4 &&
      (rest.substr(digits).starts_with(" - ") || rest.substr(digits).starts_with("、")))
    return trim(rest.substr(digits + 3));
  if (digits == 0 || digits > 6 || !is_one_of(rest[digits], labelled ? ".):" : ".)"))
    return trimmed;
  rest.remove_prefix(digits + 1);
  const bool is_number = rest.empty() ? labelled : is_digit(rest[0]);  // "Pen 7." or "7.5"
  return is_number ? trimmed : trim(rest);
}

std::string_view unquoted(std::string_view text) {
  const bool quoted =
      text.size() > 2 && text.front() == '"' && text.find('"', 1) == text.size() - 1;
  return quoted ? trim(text.substr(1, text.size() - 2)) : text;
}

std::string_view take_word(std::string_view& text) {
  while (!text.empty() && !is_one_of(text[0], "\r\n") && gap_size(text) > 0)
    text.remove_prefix(gap_size(text));
  const std::string_view start = text;
  const std::size_t close = text.starts_with('"') ? text.find_first_of("\"\r\n", 1) : npos;
  if (close != npos && text[close] == '"' && !separates_words(byte_of(text[1])))
    text.remove_prefix(close);
  while (!text.empty() && (is_ascii_lower(text[0]) || gap_size(text) == 0)) take_point(text);
  const std::string_view word = start.substr(0, start.size() - text.size());
  if (!is_comment(word)) return unquoted(word);
  text.remove_prefix(std::min(text.size(), text.find_first_of("\r\n")));
  return {};
}

bool is_one_word(std::string_view trimmed) {
  if (trimmed.empty()) return false;
  while (!trimmed.empty()) {
    if (separates_words(take_point(trimmed))) return false;
  }
  return true;
}

Marks Marks::agreed_in(std::string_view sample) {
  const std::vector<Line> lines = content_lines(sample, 40);
  if (lines.empty()) return {};
  const auto has_bullet = [](std::string_view line) {
    return without_bullet(line).size() < line.size();
  };
  const auto quotes_a_word = [](std::string_view line) {
    for (std::string_view word; !(word = take_word(line)).empty();) {
      if (word.ends_with(':')) word.remove_suffix(1);
      if (without_any_quotes(word).size() < word.size()) return true;
    }
    return false;
  };
  const auto ends_in_stop = [](std::string_view line) {
    return line.ends_with('.') || line.ends_with("。");
  };
  // Of two lines, one is no pattern.
  const auto agree = [&](const auto& test) {
    return lines.size() == 2 ? test(lines[0].text) && test(lines[1].text) : mostly(lines, test);
  };
  return {agree(has_bullet), agree(quotes_a_word), agree(ends_in_stop)};
}

std::string_view Marks::off_word(std::string_view trimmed) const {
  trimmed = off_line(trimmed);
  if (stops && trimmed.size() > 1 && trimmed.find('.') == trimmed.size() - 1)
    trimmed.remove_suffix(1);
  if (stops && trimmed.ends_with("。")) trimmed.remove_suffix(3);
  return quotes ? without_any_quotes(trimmed) : trimmed;
}

}  // namespace wordladder::detail

std::vector<std::string> wordladder::split_words(std::string_view text) {
  std::vector<std::string> words(1);
  while (!text.empty()) {
    const std::size_t gap = detail::gap_size(text);
    if (gap == 0) words.back() += text[0];
    if (gap > 0 && !words.back().empty()) words.emplace_back();
    text.remove_prefix(std::max<std::size_t>(gap, 1));
  }
  if (words.back().empty()) words.pop_back();
  return words;
}
