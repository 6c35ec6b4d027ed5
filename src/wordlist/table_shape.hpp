#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordlist/layout.hpp"
#include "wordlist/rows.hpp"

namespace wordladder::detail {

// Whether a heading names a column of words, as "Word" and "lemma" do.
bool is_word_heading(std::string_view cell);

// A sample seen as a table: its title rows, its header, and what each column holds.
class TableShape {
 public:
  TableShape(std::string_view sample, InputFormat format, std::string_view wanted_column);

  // Whether this delimiter makes sense of the sample.
  [[nodiscard]] bool is_plausible() const;
  // Whether the rows are only a long list of words, wrapped.
  [[nodiscard]] bool is_wrapped_list(bool spaced) const;
  [[nodiscard]] bool has_header() const { return header_.has_value(); }
  [[nodiscard]] std::uint64_t first_line() const;

  // Picks the word and frequency columns, or throws an Error that asks for a column.
  [[nodiscard]] Layout layout() const;

 private:
  enum class Kind : std::uint8_t { empty, numbers, words, prose };

  [[nodiscard]] std::span<const TableRow> body() const { return std::span(rows_).subspan(body_); }
  [[nodiscard]] std::string_view heading(std::size_t column) const;
  [[nodiscard]] std::vector<std::string_view> filled_cells(std::size_t first_row) const;
  [[nodiscard]] std::vector<std::string_view> column_cells(std::size_t column,
                                                           std::size_t first_row) const;
  [[nodiscard]] Kind kind_of(std::size_t column, std::size_t first_row) const;

  void find_body();
  [[nodiscard]] bool is_title(std::size_t row) const;
  [[nodiscard]] bool is_header(std::size_t row) const;
  [[nodiscard]] bool is_header_next(std::size_t row) const;
  [[nodiscard]] std::size_t named_column() const;
  [[nodiscard]] std::size_t likely_column() const;
  [[nodiscard]] std::optional<std::size_t> frequency_column(std::size_t word_column) const;
  [[nodiscard]] bool uses_decimal_comma(std::size_t column) const;
  [[nodiscard]] std::string describe(const std::vector<std::size_t>& columns) const;

  InputFormat format_;
  std::string wanted_;
  std::vector<TableRow> rows_;
  std::size_t width_ = 0;  // The commonest number of cells in a row.
  std::optional<std::size_t> header_;
  std::size_t body_ = 0;
};

}  // namespace wordladder::detail
