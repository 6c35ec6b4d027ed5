#pragma once

#include <optional>

#include "read/form.hpp"
#include "read/notes.hpp"
#include "read/rows.hpp"

namespace wordladder::detail {

inline constexpr std::size_t no_column = SIZE_MAX - 1;

// How to read the rows of one file.
struct Layout {
  Syntax syntax = Syntax::none;
  std::uint64_t first_line = 1;  // Any content before it is a title or a header.
  Marks marks{};
  std::vector<std::size_t> columns{};  // For each field.
  std::vector<std::string> headings{};
  std::uint64_t expected_line = 0;    // A header that needs no note.
  std::size_t most_cells = SIZE_MAX;  // In a longer row, a delimiter has cut a text in two.
  bool decimal_comma = false;
};

// The layout of a file that shows its own syntax: JSON, a Markdown table, or Excel's "sep=".
// Throws Error for a document that only looks like text, as RTF and XML do.
std::optional<Layout> declared_layout(std::string_view sample, const Form& form);

// For a form that needs two fields. A word list has more formats, and its own rules.
Layout find_layout(std::string_view sample, const Form& form);

// Skips what stands above a layout's first line.
void skip_titles(TextStream& stream, const Layout& layout, Notes& notes);

}  // namespace wordladder::detail
