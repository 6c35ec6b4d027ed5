// Text to rows of cells, in every syntax but JSON.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "read/marks.hpp"
#include "read/text_stream.hpp"

namespace wordladder::detail {

// The value of a table is its delimiter, which "sep=" may choose freely. Its cells are quoted as in
// RFC 4180.
enum class Syntax : char {
  none = 0,
  json = 1,
  markdown = 2,
  loose_pair = 3,  // "cold warm", "cold → warm", "COLD TO WARM"
  word_first = 4,  // "cat: It purrs", "cat - It purrs", "cat It purrs"
  word_last = 5,   // "It purrs: cat"
  tabs = '\t',
  spaces = ' ',  // Any run of them, with no quoting.
  commas = ',',
  semicolons = ';',
};

inline bool is_delimited(Syntax syntax) { return syntax > Syntax::word_last; }

// In the order that they are tried.
inline constexpr std::string_view delimiters = "\t;,";

struct TableRow {
  std::vector<std::string> cells;  // Trimmed and unquoted.
  std::uint64_t line = 0;

  // Empty past the end of the row.
  [[nodiscard]] std::string_view operator[](std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
};

// Removes the first row from `text`. An Error names `row.line`.
void take_cells(std::string_view& text, Syntax syntax, const Marks& marks, TableRow& row);

// Reads the next row that is not empty or a comment; false at the end of the text. Where prose
// stands first, "#1 pet" is no comment.
bool read_row(TextStream& stream, Syntax syntax, const Marks& marks, TableRow& row,
              bool prose_first = false);

bool is_markdown_rule(std::string_view trimmed);

// Excel's "sep=;" on the first line of `text`, or the rule under the head of a Markdown table.
Syntax declared_syntax(std::string_view text);

// Whether a colon, a dash, an arrow or the like sets the first word apart from the rest.
bool has_marked_word(std::string_view trimmed);

}  // namespace wordladder::detail
