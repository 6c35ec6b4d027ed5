#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordlist/text_stream.hpp"

namespace wordladder::detail {

struct TableRow {
  std::vector<std::string> cells;  // Trimmed and unquoted.
  std::uint64_t line = 0;

  // Empty past the end of the row.
  [[nodiscard]] std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
};

// Reads the next row that is not empty or a comment; false at the end of the text.
// Cells are quoted as in RFC 4180. The delimiter ' ' means any run of spaces, with no quoting.
bool read_row(TextStream& stream, char delimiter, TableRow& row);

// The first rows of `sample`, up to any that is faulty.
std::vector<TableRow> sample_rows(std::string_view sample, char delimiter);

}  // namespace wordladder::detail
