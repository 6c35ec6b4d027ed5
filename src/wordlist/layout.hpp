#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <wordladder/word_list.hpp>

namespace wordladder::detail {

// How many lines with content decide a format.
inline constexpr std::size_t sample_lines = 1000;

// How to read one file.
struct Layout {
  InputFormat format = InputFormat::automatic;  // Left so, it means a plain list, read with care.
  std::uint64_t first_line = 1;                 // Any content before it is a title or a header.
  std::size_t word_column = 0;
  std::optional<std::size_t> frequency_column{};
  bool decimal_comma = false;
};

// The delimiter of a table format, else '\0'.
constexpr char delimiter_of(InputFormat format) {
  switch (format) {
    case InputFormat::csv: return ',';
    case InputFormat::tsv: return '\t';
    case InputFormat::semicolon: return ';';
    case InputFormat::frequencies: return ' ';
    default: return '\0';
  }
}

// Applies the ordered rules of docs/word-lists.md to the start of a file.
// Throws ErrorCode::ambiguous sooner than guess.
Layout choose_layout(std::string_view sample, bool sample_is_whole, const ReadOptions& options);

}  // namespace wordladder::detail
