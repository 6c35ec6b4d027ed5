#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "read/layout.hpp"

namespace wordladder::detail {

// A sample split into rows, and then judged: its titles, its header, and what each column holds.
class Table {
 public:
  // `form` must outlive it.
  Table(std::string_view sample, Syntax syntax, const Form& form);

  // In a comment or not.
  [[nodiscard]] bool has_headings() const { return !header_.cells.empty(); }
  // Whether most rows have several cells.
  [[nodiscard]] bool is_split() const;
  // Whether there is a header, or words come before any prose.
  [[nodiscard]] bool is_plausible() const;
  // Whether the rows are only a long list of words, wrapped.
  [[nodiscard]] bool is_wrapped_list(bool spaced) const;
  [[nodiscard]] std::uint64_t first_line() const;

  // Binds the fields to columns, or throws an Error that asks for a column.
  [[nodiscard]] Layout layout() const;

 private:
  using Cells = std::vector<std::string_view>;
  static constexpr std::size_t every_column = SIZE_MAX;

  // The cells that are not empty, from a row on.
  [[nodiscard]] Cells cells(std::size_t column, std::size_t first_row) const;
  // A header in a comment names columns, but is no proof of a table.
  [[nodiscard]] bool has_header() const {
    return body_ > 0 && header_.line == rows_[body_ - 1].line;
  }
  [[nodiscard]] bool is_wanted(std::string_view heading) const;
  [[nodiscard]] std::size_t column_named(const TableRow& row, std::size_t field) const;
  [[nodiscard]] bool names_both(const TableRow& row) const;
  [[nodiscard]] bool is_under_pair(std::size_t row) const;
  [[nodiscard]] bool is_title(std::size_t row) const;
  [[nodiscard]] bool is_header(std::size_t row) const;
  void find_body();
  void find_commented_header(std::string_view sample);
  [[nodiscard]] std::vector<std::size_t> named_columns() const;
  [[nodiscard]] std::vector<std::size_t> word_columns() const;
  [[nodiscard]] std::size_t frequency_column(std::size_t word_column) const;

  Syntax syntax_;
  const Form& form_;
  Marks marks_;
  std::string wanted_;
  std::vector<TableRow> rows_;
  std::vector<std::uint64_t> next_lines_;  // The line after each row.
  std::size_t width_ = 0;                  // That of the header, or else the commonest.
  TableRow header_;                        // With no cells if there is none.
  std::size_t body_ = 0;
};

}  // namespace wordladder::detail
