#include "wordlist/rows.hpp"

#include <algorithm>

#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/layout.hpp"
#include "wordlist/sources.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t most_columns = std::size_t{1} << 16U;  // More than any spreadsheet has.

void read_quoted(TextStream& stream, std::string& cell) {
  const std::uint64_t line = stream.line();
  stream.skip(1);
  for (;;) {
    if (stream.at_end()) {
      throw Error(ErrorCode::malformed, "a quote is opened and never closed", {.line = line});
    }
    const TextStream::Piece piece = stream.read_until("\"");
    cell += piece.text;
    if (cell.size() > max_field_bytes) refuse_as_too_long(line);
    if (piece.stop == '"') {
      if (stream.peek() != '"') return;
      stream.skip(1);
    }
    cell += piece.stop;
  }
}

// Returns whether the row goes on.
bool read_cell(TextStream& stream, char delimiter, std::string& cell) {
  const std::uint64_t line = stream.line();
  while (stream.peek() == ' ') stream.skip(1);
  const bool quoted = stream.peek() == '"';
  if (quoted) read_quoted(stream, cell);
  const bool spans_lines = stream.line() != line;
  const TextStream::Piece piece = stream.read_until({&delimiter, 1});
  // Text after the closing quote means the quote was a stray one, and has swallowed rows.
  if (spans_lines && !trim(piece.text).empty()) {
    throw Error(ErrorCode::malformed, "a quote is opened and not closed at the end of its cell",
                {.line = line});
  }
  cell += piece.text;
  cell = std::string(trim(cell));
  return piece.stop == delimiter;
}

void read_cells(TextStream& stream, char delimiter, TableRow& row) {
  if (delimiter == ' ') {
    for (const std::string_view token : tokens(content_of(stream.read_line()))) {
      row.cells.emplace_back(token);
    }
    return;
  }
  while (stream.peek() == ' ') stream.skip(1);
  if (stream.peek() == '#') {
    stream.read_line();
    return;
  }
  while (read_cell(stream, delimiter, row.cells.emplace_back())) {
    if (row.cells.size() == most_columns) {
      throw Error(ErrorCode::limit, "a row is past the limit of 65536 columns", {.line = row.line});
    }
  }
}

}  // namespace

bool read_row(TextStream& stream, char delimiter, TableRow& row) {
  while (!stream.at_end()) {
    row.cells.clear();
    row.line = stream.line();
    read_cells(stream, delimiter, row);
    if (!std::ranges::all_of(row.cells, &std::string::empty) && !is_aside(row[0])) return true;
  }
  return false;
}

std::vector<TableRow> sample_rows(std::string_view sample, char delimiter) {
  TextStream stream(memory_source(sample));
  std::vector<TableRow> rows;
  try {
    for (TableRow row; rows.size() < sample_lines && read_row(stream, delimiter, row);) {
      rows.push_back(row);
    }
  } catch (const Error&) {
    return rows;  // The sample may end inside a quote; a real fault is met again in reading.
  }
  return rows;
}

}  // namespace wordladder::detail
