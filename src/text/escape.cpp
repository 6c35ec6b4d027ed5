#include <algorithm>
#include <wordladder/text.hpp>

#include "support/format.hpp"
#include "text/utf8.hpp"

namespace wordladder::escape {
namespace {

using detail::not_utf8;

std::string unicode_escape(char32_t point) {
  return plumbing::formatted("\\u{:04x}", std::uint32_t{point});
}

// Copies `text`, putting replace(code point, its bytes) in place of each one where that has a
// value.
template <class Replace>
std::string rewrite(std::string_view text, std::string_view quote, const Replace& replace) {
  std::string result(quote);
  while (!text.empty()) {
    std::size_t plain = 0;
    while (plain < text.size() && detail::is_ascii_lower(text[plain])) ++plain;
    result += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const std::string_view before = text;
    const char32_t point = detail::take_point(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    const std::string replacement = replace(point, bytes);
    result += replacement.empty() ? bytes : replacement;
  }
  return result.append(quote);
}

bool steers_display(char32_t point) {
  return detail::is_control(point) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

}  // namespace

std::string json(std::string_view text) {
  return rewrite(text, "\"", [](char32_t point, std::string_view bytes) -> std::string {
    if (point == not_utf8) return "\\ufffd";
    if (point == '"' || point == '\\') return std::string("\\").append(bytes);
    return steers_display(point) ? unicode_escape(point) : "";
  });
}

std::string csv(std::string_view text) {
  std::string_view rest = text;
  const bool formula =
      !text.empty() && std::u32string_view(U"=+-@\t\r＝＋－＠").find(detail::take_point(rest)) !=
                           std::string_view::npos;
  if (!formula && text.find_first_of("\",;\t\r\n") == std::string_view::npos) {
    return std::string(text);
  }
  return rewrite(std::string(formula ? "'" : "").append(text), "\"",
                 [](char32_t point, std::string_view /*bytes*/) -> std::string {
                   return point == '"' ? "\"\"" : "";
                 });
}

std::string xml(std::string_view text) {
  return rewrite(text, "", [](char32_t point, std::string_view /*bytes*/) -> std::string {
    switch (point) {
      case '&': return "&amp;";
      case '<': return "&lt;";
      case '>': return "&gt;";
      case '"': return "&quot;";
      case '\'': return "&#39;";
      default:
        const bool forbidden = point == not_utf8 || (point < ' ' && !detail::is_space(point));
        return forbidden ? "&#xFFFD;" : "";
    }
  });
}

std::string dot(std::string_view text) {
  return rewrite(text, "\"", [](char32_t point, std::string_view bytes) -> std::string {
    if (point == '&') return "&amp;";  // Graphviz reads entities even inside quotes.
    return point == '"' || point == '\\' ? std::string("\\").append(bytes) : "";
  });
}

std::string terminal(std::string_view text) {
  return rewrite(text, "", [](char32_t point, std::string_view bytes) -> std::string {
    if (point == not_utf8) return plumbing::formatted("\\x{:02x}", detail::byte_of(bytes.front()));
    if (point == '\t') return "\\t";
    return steers_display(point) ? unicode_escape(point) : "";
  });
}

}  // namespace wordladder::escape
