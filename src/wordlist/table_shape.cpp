#include "wordlist/table_shape.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"
#include "wordlist/fields.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t most_title_rows = 10;
constexpr std::size_t most_columns_judged = 256;

// `names` is a list with a bar on both sides of each name.
bool is_among(std::string_view cell, std::string_view names) {
  return !cell.empty() &&
         names.find(formatted("|{}|", ascii_lower(cell))) != std::string_view::npos;
}

bool is_rank_heading(std::string_view cell) {
  return ascii_lower(cell).find("rank") != std::string::npos ||
         is_among(cell, "|id|index|no|no.|nr|#|position|rang|");
}

bool is_frequency_heading(std::string_view cell) {
  const std::string lower = ascii_lower(cell);
  const bool mentions = lower.find("freq") != std::string::npos ||
                        lower.find("fréq") != std::string::npos || lower.starts_with("occurrence");
  return !is_rank_heading(cell) &&
         (mentions || is_among(cell,
                               "|count|counts|word count|word_count|n|weight|anzahl|"
                               "häufigkeit|frecuencia|częstość|частота|Частота|词频|频率|"));
}

bool is_other_heading(std::string_view cell) {
  return is_rank_heading(cell) || is_frequency_heading(cell) ||
         is_among(cell,
                  "|definition|definitions|meaning|gloss|description|clue|pos|"
                  "part of speech|part_of_speech|tag|tags|category|type|note|notes|comment|"
                  "example|length|score|level|source|language|");
}

bool is_number(std::string_view cell) { return parse_number(cell).has_value(); }

}  // namespace

bool is_word_heading(std::string_view cell) {
  return is_among(cell,
                  "|word|words|lemma|headword|term|entry|token|wort|wörter|mot|mots|palabra|"
                  "parola|palavra|woord|słowo|слово|Слово|词|词语|单词|単語|");
}

TableShape::TableShape(std::string_view sample, InputFormat format, std::string_view wanted_column)
    : format_(format),
      wanted_(trim(wanted_column)),
      rows_(sample_rows(sample, delimiter_of(format))) {
  std::map<std::size_t, std::size_t> widths;
  std::size_t most = 0;
  for (const TableRow& row : rows_) {
    if (const std::size_t count = ++widths[row.cells.size()]; count >= most) {
      most = count;
      width_ = std::min(row.cells.size(), most_columns_judged);
    }
  }
  find_body();
}

void TableShape::find_body() {
  const std::size_t searched = std::min(rows_.size(), most_title_rows);
  for (std::size_t row = 0; row < searched; ++row) {
    if (is_header(row)) {
      header_ = row;
      body_ = row + 1;
      width_ = std::min(rows_[row].cells.size(), most_columns_judged);
      return;
    }
    const auto& cells = rows_[row].cells;
    const bool lone_cell = std::ranges::count(cells, "") + 1 == std::ssize(cells);
    if (!lone_cell && !is_title(row)) break;
  }
  while (body_ + 1 < searched && is_title(body_)) ++body_;
}

bool TableShape::is_title(std::size_t row) const {
  const auto& cells = rows_[row].cells;
  if (format_ == InputFormat::frequencies) {
    const auto usual = [&](const TableRow& other) { return other.cells.size() == width_; };
    const auto later = std::span(rows_).subspan(row + 1);
    return (cells.size() > 1 && std::ranges::none_of(cells, is_number)) ||
           (cells.size() > width_ && !is_lowercase_word(cells[0]) &&
            std::ranges::all_of(later.subspan(std::min<std::size_t>(1, later.size())), usual));
  }
  if (cells[0].starts_with("sep=")) return true;  // Excel's hint at the delimiter.
  return tokens(cells[0]).size() > 1 && kind_of(0, row + 1) != Kind::prose;
}

// NOLINTBEGIN(misc-no-recursion): it goes no deeper than most_title_rows.
bool TableShape::is_header(std::size_t row) const {
  const auto& cells = rows_[row].cells;
  const auto is_wanted = [&](const std::string& cell) {
    return ascii_lower(cell) == ascii_lower(wanted_);
  };
  if (!wanted_.empty() && !all_digits(wanted_) && std::ranges::any_of(cells, is_wanted))
    return true;
  if (width_ < 2 || cells.size() < 2 || std::ranges::any_of(cells, is_number)) return false;
  if (format_ == InputFormat::frequencies && cells.size() != width_) return false;

  std::size_t known = 0;
  bool all_short = true;
  bool over_numbers = false;
  for (std::size_t column = 0; column < std::min(cells.size(), most_columns_judged); ++column) {
    const std::string& cell = cells[column];
    const std::vector<std::string_view> below = column_cells(column, row + 1);
    if (std::ranges::find(below, cell) != below.end() && !is_word_heading(cell)) return false;
    const bool is_known = is_word_heading(cell) || is_other_heading(cell);
    known += is_known ? 1U : 0U;
    all_short = all_short && (is_known || is_one_word(cell) || cell.empty());
    over_numbers = over_numbers || (kind_of(column, row + 1) == Kind::numbers && !cell.empty() &&
                                    !is_among(cell, "|-|?|na|n/a|nan|null|none|"));
  }
  if (over_numbers) return cells.size() >= width_ && (known > 0 || !is_header_next(row));
  // "word,ward,card" is a row of words, though its first could be a heading.
  return known >= 2 ? cells.size() == known || !same_length(filled_cells(row))
                    : known == 1 && all_short && cells.size() == width_ && row + 1 < rows_.size() &&
                          !same_length(filled_cells(row));
}

bool TableShape::is_header_next(std::size_t row) const {
  return row + 1 < rows_.size() && row < most_title_rows && is_header(row + 1);
}
// NOLINTEND(misc-no-recursion)

std::string_view TableShape::heading(std::size_t column) const {
  return header_ ? rows_[*header_][column] : std::string_view();
}

std::vector<std::string_view> TableShape::filled_cells(std::size_t first_row) const {
  std::vector<std::string_view> cells;
  for (const TableRow& row : std::span(rows_).subspan(first_row)) {
    for (const std::string& cell : row.cells) {
      if (!cell.empty()) cells.emplace_back(cell);
    }
  }
  return cells;
}

std::vector<std::string_view> TableShape::column_cells(std::size_t column,
                                                       std::size_t first_row) const {
  std::vector<std::string_view> cells;
  for (const TableRow& row : std::span(rows_).subspan(first_row)) {
    if (!row[column].empty()) cells.push_back(row[column]);
  }
  return cells;
}

TableShape::Kind TableShape::kind_of(std::size_t column, std::size_t first_row) const {
  const std::vector<std::string_view> cells = column_cells(column, first_row);
  const auto mostly = [&](bool (*test)(std::string_view)) {
    return 3 * std::ranges::count_if(cells, test) >= 2 * std::ssize(cells);
  };
  if (cells.empty()) return Kind::empty;
  if (mostly(is_number)) return Kind::numbers;
  return mostly(is_one_word) ? Kind::words : Kind::prose;
}

bool TableShape::is_plausible() const {
  if (header_) return true;
  for (std::size_t column = 0; column < width_; ++column) {
    const Kind kind = kind_of(column, body_);
    if (kind == Kind::words || kind == Kind::prose) return kind == Kind::words;
  }
  return !rows_.empty();
}

bool TableShape::is_wrapped_list(bool spaced) const {
  const std::vector<std::string_view> cells = filled_cells(body_);
  if (header_ || cells.size() < 2 || !std::ranges::all_of(cells, is_one_word)) return false;
  const auto numbers = std::ranges::count_if(cells, is_number);
  if (numbers > 0 && (numbers < std::ssize(cells) || !same_length(cells))) {
    return body().size() == 1 && 4 * numbers < std::ssize(cells);
  }
  if (body().size() == 1) return true;
  if (cells.size() == body().size()) return false;

  const auto is_label = [](const std::string& cell) {
    return cell.find_first_of("_0123456789") != std::string::npos;
  };
  const auto rows = body();
  const auto& first = rows.front().cells;
  const bool ragged = std::ranges::any_of(
      rows, [&](const TableRow& row) { return row.cells.size() != first.size(); });
  if (numbers == 0 && std::ranges::any_of(first, is_label)) return false;
  if (same_length(cells)) return ragged || spaced;
  return distinct_share(cells) > 0.9 && (ragged || (spaced && width_ > 3));
}

std::uint64_t TableShape::first_line() const {
  if (body_ < rows_.size()) return body_ == 0 ? 1 : rows_[body_].line;
  return rows_.empty() ? 1 : rows_.back().line + 1;
}

std::string TableShape::describe(const std::vector<std::size_t>& columns) const {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> parts;
  for (const std::size_t column : std::span(columns).first(std::min(columns.size(), most_shown))) {
    parts.push_back(
        formatted("{} ({})", column + 1, quote(rows_[header_.value_or(body_)][column])));
  }
  return listed(parts, "and");
}

std::size_t TableShape::named_column() const {
  std::vector<std::size_t> all(width_);
  std::iota(all.begin(), all.end(), 0);
  std::vector<std::size_t> named = all;
  std::erase_if(named, [&](std::size_t column) {
    return ascii_lower(heading(column)) != ascii_lower(wanted_) &&
           wanted_ != std::to_string(column + 1);
  });
  if (named.size() == 1) return named.front();
  throw Error(
      named.empty() ? ErrorCode::bad_argument : ErrorCode::ambiguous,
      formatted("{} {} names {} column; give the heading or number of one of {}", option("column"),
                quote(wanted_), named.empty() ? "no" : "more than one", describe(all)),
      {.line = rows_[header_.value_or(body_)].line});
}

std::size_t TableShape::likely_column() const {
  std::vector<std::size_t> named;
  std::vector<std::size_t> likely;
  std::vector<std::size_t> filled;
  for (std::size_t column = 0; column < width_; ++column) {
    const Kind kind = kind_of(column, body_);
    if (is_word_heading(heading(column))) named.push_back(column);
    if (kind != Kind::empty) filled.push_back(column);
    if (kind != Kind::words || is_other_heading(heading(column))) continue;
    // After the first column of words, one that repeats itself holds tags, as in "noun".
    const bool varied = distinct_share(column_cells(column, body_)) > 0.5;
    if (likely.empty() || (varied && format_ != InputFormat::frequencies)) likely.push_back(column);
  }
  if (!named.empty()) likely = named;
  if (likely.empty()) likely = filled;
  if (likely.empty()) return 0;
  const bool number_then_count = !header_ && likely.size() == 2 &&
                                 kind_of(likely[0], body_) == Kind::numbers &&
                                 !same_length(filled_cells(body_));
  if (likely.size() == 1 || number_then_count) return likely.front();
  throw Error(ErrorCode::ambiguous,
              formatted("columns {} could each hold the words", describe(likely)) +
                  advice({"pick one with " + option("column"),
                          "take every cell with " + option("input_format", "words"),
                          "save the right column alone"}),
              {.line = rows_[header_.value_or(body_)].line});
}

std::optional<std::size_t> TableShape::frequency_column(std::size_t word_column) const {
  std::vector<std::size_t> found;
  for (std::size_t column = 0; column < width_; ++column) {
    if (column == word_column) continue;
    if (header_) {
      const bool numeric = std::ranges::any_of(column_cells(column, body_), is_number);
      if (numeric && is_frequency_heading(heading(column))) return column;
    } else if (kind_of(column, body_) == Kind::numbers) {
      std::vector<double> numbers;
      for (const auto cell : column_cells(column, body_)) {
        numbers.push_back(parse_number(cell).value_or(0));
      }
      // Before the word, numbers that only rise are places in an order, even with gaps or ties.
      const bool rising = column < word_column && std::ranges::is_sorted(numbers) &&
                          numbers.front() < numbers.back();
      if (!rising && !are_ranks(numbers)) found.push_back(column);
    }
  }
  return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

// One cell that can be read only one way, such as 12,5 or 1.234.567, settles the column.
bool TableShape::uses_decimal_comma(std::size_t column) const {
  bool bare_integers = false;
  for (const std::string_view cell : column_cells(column, body_)) {
    const std::size_t last = cell.find_last_of(".,");
    bare_integers = bare_integers || last == std::string_view::npos;
    if (last == std::string_view::npos || parse_number(cell, true) != parse_number(cell)) continue;
    const bool repeated = cell.find(cell[last]) != last;
    return (cell[last] == ',') != repeated;
  }
  // Else every mark has three digits after it; beside plain integers it groups thousands.
  const auto has_point = [](std::string_view cell) { return cell.find('.') != std::string::npos; };
  return bare_integers && format_ != InputFormat::csv &&
         std::ranges::any_of(column_cells(column, body_), has_point);
}

Layout TableShape::layout() const {
  Layout layout{.format = format_, .first_line = first_line()};
  if (rows_.empty()) return layout;
  layout.word_column = wanted_.empty() ? likely_column() : named_column();
  layout.frequency_column = frequency_column(layout.word_column);
  if (layout.frequency_column) layout.decimal_comma = uses_decimal_comma(*layout.frequency_column);
  return layout;
}

}  // namespace wordladder::detail
