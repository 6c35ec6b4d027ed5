#include "read/literals.hpp"

#include <algorithm>
#include <charconv>

#include "read/decode.hpp"
#include "read/marks.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t deepest = 8;
constexpr std::string_view ends_of_bare = ",:[]{}() \t\r\n";

// Removes what follows a backslash. A surrogate that has no partner is refused later, as any bad
// text is.
char32_t take_escape(std::string_view& text) {  // NOLINT(misc-no-recursion): for one partner.
  constexpr std::string_view names = "bfnrt";
  const char32_t name = take_point(text);
  const std::size_t digits =
      (name == 'x' ? 2U : 0U) + (name == 'u' ? 4U : 0U) + (name == 'U' ? 8U : 0U);
  const std::size_t control = name < 0x80 ? names.find(static_cast<char>(name)) : npos;
  if (control != npos) return U"\b\f\n\r\t"[control];
  std::uint32_t point = 0;
  if (digits == 0) return name;
  if (text.size() < digits) return not_utf8;
  const char* const hex = text.data();
  if (std::from_chars(hex, hex + digits, point, 16).ptr != hex + digits) return not_utf8;
  text.remove_prefix(digits);
  const bool paired = text.size() > 3 && text.starts_with("\\u") && is_one_of(text[3], "cdefCDEF");
  if (point >> 10U != 0xD800 >> 10U || !paired) return point;
  text.remove_prefix(1);
  return 0x10000 + ((point & 0x3FFU) << 10U) + (take_escape(text) & 0x3FFU);
}

std::string take_string(std::string_view& text, std::uint64_t line) {
  std::string string;
  const char quote = text[0];
  for (text.remove_prefix(1);;) {
    std::size_t size = 0;
    while (size < text.size() && text[size] != quote && !is_one_of(text[size], "\\\r\n")) ++size;
    string += text.substr(0, size);
    const std::string_view stop = text.substr(size, 2);
    text.remove_prefix(std::min(size + 1, text.size()));
    if (stop.starts_with(quote)) return string;
    if (stop.size() < 2 || stop[0] != '\\' || is_one_of(stop[1], "\r\n")) break;
    const char32_t point = take_escape(text);
    if (point > 0x10FFFF)
      throw Error(ErrorCode::malformed, "bad JSON: a faulty escape", {.line = line});
    append_utf8(string, {&point, 1});
  }
  if (string.size() > max_field_bytes) return string;  // It ran out of the window.
  throw Error(ErrorCode::malformed, "bad JSON: a quote is opened and never closed", {.line = line});
}

// Says whether there was any.
bool take_filler(std::string_view& text, bool within_line) {
  const std::size_t size = text.size();
  while (!text.empty()) {
    if (is_one_of(text[0], within_line ? " \t\x1A" : " \n\r\t\x1A")) {
      text.remove_prefix(1);
    } else if (text.starts_with(byte_order_mark)) {  // Where files were joined.
      text.remove_prefix(byte_order_mark.size());
    } else if (text[0] == '#' || text.starts_with("//") || text.starts_with("```")) {
      text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    } else if (!within_line && text.starts_with("/*") && text.find("*/") != npos) {
      text.remove_prefix(text.find("*/") + 2);
    } else {
      break;
    }
  }
  return text.size() < size;
}

}  // namespace

char LiteralReader::peek() {
  const auto filler = [&](std::string_view& text) { return take_filler(text, within_line_); };
  while (!stream_.at_end() && is_one_of(stream_.ahead(1)[0], " \n\r\t\x1A#/`\xEF") &&
         stream_.take(filler)) {
  }
  return stream_.at_end() || is_one_of(stream_.ahead(1)[0], "\r\n") ? '\0' : stream_.ahead(1)[0];
}

void LiteralReader::expected(std::string_view what) {
  const bool ended = peek() == '\0';
  const std::string_view rest = stream_.ahead(1);
  const std::string_view found = rest.substr(0, rest.find_first_of(ends_of_bare, 1));
  throw Error(ErrorCode::malformed,
              formatted("bad JSON: expected {}, found {}", what, ended ? "the end" : quote(found)),
              {.line = stream_.line()});
}

Value LiteralReader::open() {
  const char first = peek();
  Value value{.line = stream_.line()};
  if (first == '\0' || is_one_of(first, ",:]})")) expected("a value");
  value.text = stream_.take([&](std::string_view& text) {
    if (is_one_of(first, "\"'")) return take_string(text, value.line);
    std::size_t size = 1;
    while (!is_one_of(first, "[({") && size < text.size() && !is_one_of(text[size], ends_of_bare))
      ++size;
    text.remove_prefix(size);
    return std::string(text.data() - size, size);
  });
  if (is_one_of(first, "\"'"))
    value.kind = Value::Kind::quoted;
  else if (is_one_of(first, "[({"))
    value.kind = first == '{' ? Value::Kind::object : Value::Kind::array;
  else if (value.text != "null" && value.text != "None" && value.text != "NaN")
    value.kind = Value::Kind::bare;
  return value;
}

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than `deepest`.
bool LiteralReader::read_item(const Value& opened, Value& item, std::size_t depth) {
  const char close = "]})"[std::string_view("[{(").find(opened.text[0])];
  if (peek() == close) {
    stream_.skip(1, 0);
    return false;
  }
  item = read(depth + 1);
  if (opened.kind == Value::Kind::object && peek() == ':') {
    stream_.skip(1, 0);
    std::string key = std::move(item.text);
    item = read(depth + 1);
    item.key = std::move(key);
  }
  const char next = peek();
  if (next == ',')
    stream_.skip(1, 0);
  else if (next != close)
    expected(formatted("a comma or {}", close));
  return true;
}

Value LiteralReader::read(std::size_t depth) {
  Value value = open();
  if (!value.has_items()) return value;
  if (depth == deepest)
    throw Error(ErrorCode::limit, "JSON is nested past the limit of 8 deep", {.line = value.line});
  for (Value item; read_item(value, item, depth);) value.items.push_back(std::move(item));
  return value;
}
// NOLINTEND(misc-no-recursion)

std::size_t find_literal(std::string_view text) {
  std::string_view head = text.substr(0, 200);
  const std::string_view line = take_line(head);
  const bool alone = line.starts_with('[') || line.starts_with('{');
  std::size_t at = alone ? 0 : line.find_first_of("[{(", line.find('=') + 1);
  if (at == npos) return npos;
  if (line[at] == '(' && line.find_first_of("[{", at) == at + 1) ++at;
  std::string_view before = trim(line.substr(0, at));
  const bool assigned =
      before.ends_with('=') || before.ends_with("export default") || before.ends_with('(');
  if (!alone &&
      (!assigned || before.find_first_of("\"\t") != npos || !is_one_word(take_token(before)))) {
    return npos;
  }
  std::string_view rest = text.substr(at + 1);
  take_filler(rest, false);
  const char next = rest.empty() ? '\0' : rest[0];
  const bool numbers = is_digit(next) && rest.find(',') < rest.find(']');
  const bool opens = alone ? rest.empty() || is_one_of(next, "]}") || (numbers && line[0] == '[')
                           : line[at] == '{' && rest.find(':') < rest.find_first_of(";}");
  return opens || is_one_of(next, line[at] == '(' ? "\"'" : "\"'[{(") ? at : npos;
}

Value whole_literal(std::string_view text) try {
  TextStream stream(memory_source(text));
  LiteralReader reader(stream);
  Value value = reader.read();
  if (reader.peek() != '\0' || !stream.at_end()) return {};
  return value;
} catch (const Error&) {
  return {};
}

}  // namespace wordladder::detail
