// Windows has the tables of its code pages, but not iconv's names for them.

#include <algorithm>
#include <array>
#include <charconv>

#include "system/system.hpp"
#include "system/windows/wide.hpp"

namespace wordladder::os {
namespace {

using Named = std::pair<std::string_view, UINT>;

// A name that ends in # takes a number, which is added.
constexpr auto pages = std::to_array<Named>({
    {"windows#", 0},      {"cp#", 0},          {"ibm#", 0},
    {"iso8859#", 28590},  {"latin1", 28591},   {"latin2", 28592},
    {"latin5", 28599},    {"latin9", 28605},   {"ascii", 20127},
    {"usascii", 20127},   {"koi8r", 20866},    {"koi8u", 21866},
    {"macintosh", 10000}, {"macroman", 10000}, {"maccentraleurope", 10029},
    {"tis620", 874},      {"tis6202533", 874}, {"shiftjis", 932},
    {"sjis", 932},        {"eucjp", 20932},    {"gbk", 936},
    {"gb2312", 936},      {"gb18030", 54936},  {"euckr", 949},
    {"big5", 950},
});

// 0 if there is none.
UINT page_named(std::string_view name) {
  for (auto [start, page] : pages) {
    if (name == start) return page;
    if (!start.ends_with('#') || !name.starts_with(start.substr(0, start.size() - 1))) continue;
    UINT number = 0;
    const auto [end, error] = std::from_chars(name.begin() + start.size() - 1, name.end(), number);
    if (error == std::errc() && end == name.end()) return page + number;
  }
  return 0;
}

std::string from_page(std::string_view piece, UINT page) {
  std::wstring wide = widened(piece, page, MB_ERR_INVALID_CHARS);
  if (page == 28597) {  // Windows has the first edition of ISO 8859-7, with other quotes.
    std::ranges::replace(wide, L'\u02BD', L'\u2018');
    std::ranges::replace(wide, L'\u02BC', L'\u2019');
  }
  // Windows passes a byte that has no meaning as a stand-in, or in ASCII drops its top bit.
  const auto is_stand_in = [is_iso = page / 1000 == 28](wchar_t unit) {
    return (unit >= 0x80 && unit < 0xA0 && !is_iso) || (unit >= 0xF8C1 && unit < 0xF8FF);
  };
  const bool is_bad =
      wide.empty() || std::ranges::any_of(wide, is_stand_in) ||
      (page == 20127 && std::ranges::any_of(piece, [](char byte) { return byte < 0; }));
  return is_bad ? "\xFF" : narrowed(wide);
}

// In each of these pages a byte below '0' is a whole character, so the text can be cut after it.
Decoder page_decoder(UINT page) {
  return [page, held = std::string()](std::string_view block) mutable {
    constexpr std::size_t longest_piece = std::size_t{4} << 20U;  // Past the limit of any field.
    std::string text;
    for (const char byte : block) {
      held += byte;
      if ((byte >= 0 && byte < '0') || held.size() == longest_piece)
        text += from_page(std::exchange(held, {}), page);
    }
    return block.empty() && !held.empty() ? from_page(held, page) : text;
  };
}

// UTF-16 and UTF-32, which are not code pages.
Decoder unit_decoder(unsigned bits, bool is_big_endian) {
  return [=, unit = 0U, filled = 0U, point = std::wstring()](std::string_view block) mutable {
    std::string text;
    for (const char byte : block) {
      unit |= unsigned{static_cast<unsigned char>(byte)}
              << (is_big_endian ? bits - 8 - filled : filled);
      filled += 8;
      if (filled < bits) continue;
      if (unit > 0x10FFFF) return text + '\xFF';
      if (unit > 0xFFFF) point += static_cast<wchar_t>(0xD7C0 + (unit >> 10U));
      point += static_cast<wchar_t>(unit > 0xFFFF ? 0xDC00 + (unit & 0x3FFU) : unit);
      unit = filled = 0;
      if (bits == 16 && point.size() == 1 && IS_HIGH_SURROGATE(point[0])) continue;
      const std::string whole = narrowed(std::exchange(point, {}), WC_ERR_INVALID_CHARS);
      text += whole.empty() ? "\xFF" : whole;
    }
    return block.empty() && (filled > 0 || !point.empty()) ? "\xFF" : text;
  };
}

}  // namespace

Decoder decoder_for(const std::string& encoding) {
  const std::string name = bare_name(encoding);
  if (name == "utf16le" || name == "utf16be") return unit_decoder(16, name.ends_with("be"));
  if (name == "utf32le" || name == "utf32be") return unit_decoder(32, name.ends_with("be"));
  // This also refuses a page that is not installed, has shifts, or does not extend ASCII.
  const UINT page = page_named(name);
  if (page < 100 || widened("a\n", page, MB_ERR_INVALID_CHARS) != L"a\n") return {};
  return page_decoder(page);
}

}  // namespace wordladder::os
