// The first lines of a file, by which its layout is judged.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "read/marks.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

// How many lines, rows or items decide.
inline constexpr std::size_t sample_lines = 1000;

struct Line {
  std::string_view text;  // Trimmed, with no comment.
  std::uint64_t number;
};
using Lines = std::span<const Line>;

inline std::vector<Line> content_lines(std::string_view sample, std::size_t most,
                                       Marks marks = {}) {
  std::vector<Line> lines;
  for (std::uint64_t number = 1; !sample.empty() && lines.size() < most; ++number) {
    const std::string_view text = marks.off_line(content_of(take_line(sample)));
    if (!text.empty()) lines.push_back({text, number});
  }
  return lines;
}

// Whether at least half the lines pass. The first has no vote among many: it may be a title.
template <class Test>
bool mostly(Lines lines, const Test& test) {
  if (lines.size() > 2) lines = lines.subspan(1);
  return 2 * std::ranges::count_if(lines, test, &Line::text) >= std::ssize(lines);
}

inline bool mostly_contain(Lines lines, std::string_view part) {
  return mostly(lines, [&](std::string_view text) { return text.find(part) != npos; });
}

// Whether it is written as a title is: "Spelling words" or "words:".
inline bool is_headline(std::string_view text) {
  std::string_view rest = text;
  const std::string_view first = take_token(rest);
  return text.ends_with(':') ||
         (!rest.empty() && is_ascii_upper(first[0]) && std::ranges::any_of(first, is_ascii_lower) &&
          first.find_first_of(",;") == npos);
}

}  // namespace wordladder::detail
