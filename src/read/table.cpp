#include "read/table.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "read/cells.hpp"
#include "read/decode.hpp"
#include "read/sample.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t most_title_rows = 10;
constexpr std::size_t most_columns_judged = 256;

enum class Content : std::uint8_t { empty, numbers, words, prose };

Content content_in(std::span<const std::string_view> cells) {
  const auto mostly = [&](bool (*test)(std::string_view)) {
    return 3 * std::ranges::count_if(cells, test) >= 2 * std::ssize(cells);
  };
  if (cells.empty()) return Content::empty;
  if (mostly(is_number)) return Content::numbers;
  return mostly(is_one_word) ? Content::words : Content::prose;
}

// One cell that can be read only one way, such as 12,5 or 1.234.567, settles a column.
bool uses_decimal_comma(std::span<const std::string_view> cells, Syntax syntax) {
  for (const std::string_view cell : cells) {
    const std::size_t last = cell.find_last_of(".,");
    if (last == npos || parse_number(cell, true) != parse_number(cell)) continue;
    return (cell[last] == ',') == (cell.find(cell[last]) == last);
  }
  // Else every mark has three digits after it. Beside plain integers, a point may group thousands.
  const auto has_point = [](std::string_view cell) { return cell.find('.') != npos; };
  return (syntax == Syntax::semicolons || syntax == Syntax::spaces) &&
         std::ranges::any_of(cells, all_digits) && std::ranges::any_of(cells, has_point);
}

}  // namespace

Table::Table(std::string_view sample, Syntax syntax, const Form& form)
    : syntax_(syntax),
      form_(form),
      marks_(Marks::agreed_in(sample)),
      wanted_(ascii_lower(trim(form.column))) {
  TextStream stream(memory_source(sample));
  if (declared_syntax(sample) > Syntax::markdown) stream.read_line();
  std::map<std::size_t, std::size_t> widths;
  std::size_t most = 0;
  for (TableRow row; rows_.size() < sample_lines;) {
    try {
      if (!read_row(stream, syntax, marks_, row)) break;
    } catch (const Error&) {
      stream.skip_line();  // The sample may end inside a quote; a real fault is met in reading.
      continue;
    }
    for (std::string& cell : row.cells) cell = std::string(marks_.off_word(cell));
    rows_.push_back(row);
    next_lines_.push_back(stream.line());
    most = std::max(most, ++widths[row.cells.size()]);
    if (widths[row.cells.size()] == most) width_ = std::min(row.cells.size(), most_columns_judged);
  }
  find_body();
  if (header_.cells.empty() && body_ < rows_.size()) find_commented_header(sample);
}

void Table::find_body() {
  const std::size_t searched = std::min(rows_.size(), most_title_rows);
  for (std::size_t row = 0; row < searched; ++row) {
    const auto& own = rows_[row].cells;
    if (is_header(row)) {
      header_ = rows_[row];
      body_ = row + 1;
      width_ = std::min(own.size(), most_columns_judged);
      return;
    }
    if (!form_.needs_two() && std::ranges::count(own, "") + 1 != std::ssize(own) && !is_title(row))
      break;
  }
  while (body_ + 1 < searched && is_title(body_)) ++body_;
}

// "#,word,count" and "# word,count" are comments, but may still name the columns.
void Table::find_commented_header(std::string_view sample) {
  for (std::uint64_t line = 1; line < rows_[body_].line; ++line) {
    const std::string_view comment = trim(take_line(sample));
    if (!comment.starts_with('#') || std::ranges::count(comment, '"') % 2 != 0) continue;
    TableRow row{{}, line};
    std::string_view text = comment.substr(1);
    take_cells(text, syntax_, {}, row);
    const auto names_words = [&](auto& cell) { return is_word_heading(cell) || is_wanted(cell); };
    const bool names_form =
        form_.needs_two() ? names_both(row) : std::ranges::any_of(row.cells, names_words);
    if (row.cells.size() == width_ && names_form) header_ = row;
  }
}

bool Table::is_wanted(std::string_view heading) const {
  return !wanted_.empty() && ascii_lower(heading) == wanted_;
}

std::size_t Table::column_named(const TableRow& row, std::size_t field) const {
  std::size_t found = no_column;
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (form_.field_named(row[column]) == field &&
        (found == no_column || form_.rank_of(row[column]) < form_.rank_of(row[found])))
      found = column;
  }
  return found;
}

bool Table::names_both(const TableRow& row) const {
  return column_named(row, 0) != no_column && column_named(row, 1) != no_column;
}

bool Table::is_title(std::size_t row) const {
  const auto& own = rows_[row].cells;
  if (form_.needs_two()) return own.size() < 2 && is_headline(own[0]);
  if (syntax_ != Syntax::spaces)
    return tokens(own[0]).size() > 1 && content_in(cells(0, row + 1)) != Content::prose;
  const auto usual = [&](const TableRow& other) { return other.cells.size() == width_; };
  return (own.size() > 1 && std::ranges::none_of(own, is_number)) ||
         (own.size() > width_ && !is_lowercase_word(own[0]) &&
          std::ranges::all_of(std::span(rows_).subspan(std::min(row + 2, rows_.size())), usual));
}

// Then "source,target" is one more pair. "from,to" is a header that was sorted with its rows.
bool Table::is_under_pair(std::size_t row) const {
  if (row == 0 || !form_.is_pair()) return false;
  const std::size_t from = column_named(rows_[row], 0);
  const std::array ends{rows_[row - 1][from], rows_[row - 1][column_named(rows_[row], 1)]};
  if (!std::ranges::all_of(ends, is_one_word) || !same_length(ends)) return false;
  if (ascii_lower(rows_[row][from]) != form_.fields[0].name) return true;
  throw Error(ErrorCode::ambiguous,
              "this seems to be the header, but a pair stands above it; move it to the top",
              {.line = rows_[row].line});
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than most_title_rows.
bool Table::is_header(std::size_t row) const {
  const auto& own = rows_[row].cells;
  const bool over_rule = row + 1 < rows_.size() && rows_[row + 1].line == rows_[row].line + 2;
  if (syntax_ == Syntax::markdown && own.size() == width_ && over_rule) return true;
  if (form_.needs_two()) return names_both(rows_[row]) && !is_under_pair(row);
  const auto wanted = [&](const std::string& cell) { return is_wanted(cell); };
  if (!all_digits(wanted_) && std::ranges::any_of(own, wanted)) return true;
  if (width_ < 2 || own.size() < 2 || std::ranges::any_of(own, is_number)) return false;
  if (syntax_ == Syntax::spaces && own.size() != width_) return false;

  std::size_t known = 0;
  bool all_short = true;
  bool over_numbers = false;
  for (std::size_t column = 0; column < std::min(own.size(), most_columns_judged); ++column) {
    const std::string& cell = own[column];
    const Cells below = cells(column, row + 1);
    if (std::ranges::count(below, cell) > 0 && !is_word_heading(cell)) return false;
    const bool is_known = is_word_heading(cell) || is_other_heading(cell);
    known += is_known ? 1U : 0U;
    all_short = all_short && (is_known || is_one_word(cell) || cell.empty());
    over_numbers = over_numbers || (content_in(below) == Content::numbers && !cell.empty() &&
                                    !is_among(cell, " - ? na n/a nan null none "));
  }
  const bool has_next = row + 1 < rows_.size();
  if (over_numbers) {
    return own.size() >= width_ && (known > 0 || row >= most_title_rows || !is_header(row + 1));
  }
  if (known == own.size()) return true;
  // "word,ward,card" is a row of words, though its first could be a heading.
  return (known >= 2 || (known == 1 && all_short && own.size() == width_ && has_next)) &&
         !same_length(cells(every_column, row));
}

Table::Cells Table::cells(std::size_t column, std::size_t first_row) const {
  Cells found;
  for (const TableRow& row : std::span(rows_).subspan(first_row)) {
    if (column == every_column) found.insert(found.end(), row.cells.begin(), row.cells.end());
    found.push_back(row[column]);
  }
  std::erase(found, "");
  return found;
}

// Tabs may only indent a word, and a comma may be part of a comment. The first row may be a title.
bool Table::is_split() const {
  const auto rows = std::span(rows_).subspan(rows_.size() > 2 ? 1 : 0);
  const auto split = std::ranges::count_if(rows, [&](const TableRow& row) {
    const auto blanks = syntax_ == Syntax::tabs ? std::ranges::count(row.cells, "") : 0;
    return std::ssize(row.cells) - blanks > 1 && content_of(row[0]) == row[0];
  });
  return split > 0 && 2 * split >= std::ssize(rows);
}

bool Table::is_plausible() const {
  for (std::size_t column = 0; column < width_ && !has_header(); ++column) {
    const Content content = content_in(cells(column, body_));
    if (content == Content::words || content == Content::prose) return content == Content::words;
  }
  return true;
}

bool Table::is_wrapped_list(bool spaced) const {
  const Cells all = cells(every_column, body_);
  const auto rows = std::span(rows_).subspan(body_);
  if (has_header() || all.size() < 2 || !std::ranges::all_of(all, is_one_word)) return false;
  const auto numbers = std::ranges::count_if(all, is_number);
  if (numbers > 0 && (numbers < std::ssize(all) || !same_length(all))) {
    return rows.size() == 1 && 4 * numbers < std::ssize(all);
  }
  if (rows.size() == 1 || all.size() == rows.size()) return rows.size() == 1;

  const auto is_label = [](auto& cell) { return cell.find_first_of("_0123456789") != npos; };
  if (numbers == 0 && std::ranges::any_of(rows[0].cells, is_label)) return false;
  const bool ragged = std::ranges::any_of(
      rows, [&](const TableRow& row) { return row.cells.size() != rows[0].cells.size(); });
  if (same_length(all)) return ragged || spaced;
  return distinct_share(all) > 0.9 && (ragged || (spaced && width_ > 3));
}

std::uint64_t Table::first_line() const {
  if (body_ < rows_.size()) return rows_[body_].line;
  return rows_.empty() ? 1 : rows_.back().line + 1;
}

std::vector<std::size_t> Table::word_columns() const {
  std::vector<std::size_t> named;
  std::vector<std::size_t> likely;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < width_; ++column) {
    const Cells own = cells(column, body_);
    if (wanted_.empty() ? is_word_heading(header_[column]) &&
                              (has_header() || content_in(own) == Content::words)
                        : is_wanted(header_[column]) || wanted_ == std::to_string(column + 1)) {
      named.push_back(column);
    }
    if (!own.empty()) filled.push_back(column);
    if (content_in(own) != Content::words || (has_header() && is_other_heading(header_[column])))
      continue;
    // After the first column of words, one that repeats itself holds tags, as in "noun".
    if (likely.empty() || (distinct_share(own) > 0.5 && syntax_ != Syntax::spaces))
      likely.push_back(column);
  }
  if (!wanted_.empty() || !named.empty()) return named;
  if (!likely.empty()) return likely;
  const bool number_then_count = !has_header() && filled.size() == 2 &&
                                 content_in(cells(filled[0], body_)) == Content::numbers &&
                                 !same_length(cells(every_column, body_));
  if (filled.empty() || number_then_count) filled.resize(1);
  return filled;
}

std::size_t Table::frequency_column(std::size_t word_column) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < width_; ++column) {
    const Cells own = cells(column, body_);
    if (column == word_column || std::ranges::none_of(own, is_number)) continue;
    if (is_frequency_heading(header_[column])) return column;
    if (has_header() || content_in(own) != Content::numbers) continue;
    std::vector<double> numbers;
    for (const std::string_view cell : own) numbers.push_back(parse_number(cell).value_or(0));
    // Before the word, numbers that only rise are places in an order, even with gaps or ties.
    const bool rising =
        column < word_column && std::ranges::is_sorted(numbers) && numbers.front() < numbers.back();
    if (!rising && !are_ranks(numbers)) found.push_back(column);
  }
  return found.size() == 1 ? found.front() : no_column;
}

// By name, or else the first column of words and the first other that is not of numbers.
std::vector<std::size_t> Table::named_columns() const {
  std::vector<std::size_t> columns(form_.fields.size());
  for (std::size_t field = 0; field < columns.size(); ++field)
    columns[field] = column_named(header_, field);
  for (const Content most : {Content::words, Content::prose}) {
    const std::size_t field = most == Content::words ? 0 : 1;
    for (std::size_t column = 0; column < width_ && columns[field] == no_column; ++column) {
      const Content content = content_in(cells(column, body_));
      if (content >= Content::words && content <= most && std::ranges::count(columns, column) == 0)
        columns[field] = column;
    }
    if (columns[field] == no_column) columns[field] = columns[1 - field] == 0 ? 1 : 0;
  }
  return columns;
}

Layout Table::layout() const {
  Layout layout{syntax_, first_line(), marks_, {0, no_column}, header_.cells};
  if (form_.needs_two()) {
    layout.columns = named_columns();
    if (names_both(header_)) layout.expected_line = header_.line;
    const bool only_words = form_.is_pair() && std::ranges::count(layout.columns, no_column) + 2 ==
                                                   std::ssize(layout.columns);
    if (!only_words)
      layout.most_cells =
          std::max({header_.cells.size(), layout.columns[0] + 1, layout.columns[1] + 1});
    if (has_header()) layout.first_line = next_lines_[body_ - 1];  // A row may look like a comment.
  }
  if (form_.needs_two() || rows_.empty()) return layout;
  const std::vector<std::size_t> columns = word_columns();
  if (columns.size() == 1) {
    const std::size_t counts = frequency_column(columns[0]);
    layout.columns = {columns[0], counts};
    layout.decimal_comma = counts != no_column && uses_decimal_comma(cells(counts, body_), syntax_);
    return layout;
  }
  const TableRow& top = header_.cells.empty() ? rows_[body_] : header_;
  std::vector<std::string> shown;
  std::vector<Choice> choices;
  for (std::size_t column = 0; column < width_ && shown.size() < 12; ++column) {
    if (wanted_.empty() && std::ranges::count(columns, column) == 0) continue;
    shown.push_back(formatted("{} ({})", column + 1, quote(top[column])));
    choices.push_back({"column", std::to_string(column + 1), std::string(top[column])});
  }
  throw Error(columns.empty() ? ErrorCode::bad_argument : ErrorCode::ambiguous,
              wanted_.empty()
                  ? formatted("columns {} could each hold the words", listed(shown, "and")) +
                        advice({"pick one with " + option("column"),
                                "take every cell with " + option("input_format", "words"),
                                "save the right column alone"})
                  : formatted("{} {} names {} column; give the heading or number of one of {}",
                              option("column"), quote(wanted_),
                              columns.empty() ? "no" : "more than one", listed(shown, "and")),
              {.line = top.line})
      .with(std::move(choices));
}

}  // namespace wordladder::detail
