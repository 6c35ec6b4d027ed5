#include "read/records.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "read/cells.hpp"
#include "read/dates.hpp"
#include "read/decode.hpp"
#include "read/sample.hpp"
#include "text/advice.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

using Kind = Value::Kind;

// escape::csv puts an apostrophe before what a spreadsheet would run.
bool is_guarded(std::string_view cell) {
  return cell.starts_with('\'') && !cell.starts_with("''") &&
         escape::csv(cell.substr(1)).starts_with("\"'");
}

// "Word ladders" would pass for a pair, but is not written as the pairs under it are.
std::uint64_t first_line_of_pairs(Lines lines) {
  if (lines.size() < 2 || !is_headline(lines[0].text) || is_headline(lines[1].text)) return 1;
  const auto is_spaced_only = [](std::string_view text) {
    return split_words(text).size() == 2 && tokens(text).size() == 2 &&
           text.find_first_of("\t,;>") == npos;
  };
  const bool set_apart = lines[1].number > lines[0].number + 1;
  TableRow row;
  std::string_view first = lines[0].text;
  take_cells(first, Syntax::loose_pair, {}, row);
  const bool may_be_pair = row.cells.size() == 2 && same_length(std::array{row[0], row[1]});
  const bool is_like_next = row.cells.size() == 2 && !set_apart &&
                            is_spaced_only(lines[1].text) == is_spaced_only(lines[0].text);
  return may_be_pair || is_like_next ? 1 : lines[1].number;
}

// For a form that needs two fields.
Layout find_layout(std::string_view sample, const Form& form) {
  if (std::optional<Layout> declared = declared_layout(sample, form)) return *declared;
  Marks marks = Marks::agreed_in(sample);
  marks.bullets = true;  // No line of two fields starts with a word that is a bullet.
  const std::vector<Line> lines = content_lines(sample, sample_lines, marks);
  const auto ends_in_marked_word = [](std::string_view text) {
    const std::vector<std::string_view> parts = tokens(text);
    return parts.size() > 2 &&
           (is_link(parts.end()[-2]) || is_one_of(parts.end()[-2].back(), ":=?"));
  };
  const auto count = [&](const auto& test) {
    return std::ranges::count_if(lines, test, &Line::text);
  };
  const bool words_last =
      count(ends_in_marked_word) > count(has_marked_word) && mostly(lines, ends_in_marked_word);
  const bool is_loose = form.is_pair() || words_last || mostly(lines, has_marked_word);
  std::optional<Layout> unheaded;
  for (const char delimiter : delimiters) {
    if (sample.find(delimiter) == npos) continue;
    const Table table(sample, Syntax{delimiter}, form);
    if (table.has_headings()) return table.layout();
    if (!unheaded && (!is_loose || (delimiter == '\t' && !form.is_pair())) && table.is_split())
      unheaded = table.layout();
  }
  if (unheaded) return *unheaded;
  if (form.is_pair()) return {Syntax::loose_pair, first_line_of_pairs(lines), marks, {0, 1}};
  const bool titled = is_loose && lines.size() > 1 && is_headline(lines[0].text) &&
                      !has_marked_word(lines[0].text) && !ends_in_marked_word(lines[0].text);
  return {words_last ? Syntax::word_last : Syntax::word_first,
          titled ? lines[1].number : 1,
          marks,
          {0, 1}};
}

}  // namespace

std::optional<Layout> declared_layout(std::string_view sample, const Form& form) {
  const std::vector<Line> lines = content_lines(sample, 50);
  if (lines.empty()) return {};
  refuse_markup(lines[0].text);
  for (const Line& line : lines) {
    const std::size_t at = find_literal({line.text.begin(), sample.end()});
    const bool in_code = at != npos && at > 0 && !form.needs_two();
    const bool opens = at == 0 || (form.is_pair() && line.text.starts_with('{'));
    if (in_code || (opens && &line - lines.data() < 3))
      return Layout{.syntax = Syntax::json, .first_line = line.number};
  }
  const auto is_string = [](std::string_view text) {
    return unquoted(text).size() + 2 == text.size();
  };
  if (lines[0].text.starts_with('"') && sample.find("\\u") != npos && mostly(lines, is_string))
    return Layout{.syntax = Syntax::json};
  const Syntax syntax = declared_syntax(sample);
  return syntax == Syntax::none ? std::nullopt
                                : std::optional(Table(sample, syntax, form).layout());
}

void skip_titles(TextStream& stream, const Layout& layout, Notes& notes) {
  while (stream.line() < layout.first_line && !stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string_view text = content_of(stream.read_line());
    if (text.find_first_not_of("\t;,|-: ") != npos && line != layout.expected_line)
      notes.skip("a title or header", text, line);
  }
}

Records::Records(TextStream& stream, const Form& form, Notes& notes, std::optional<Layout> layout)
    : stream_(stream), form_(form), layout_(layout ? *layout : find_layout(stream.sample(), form)) {
  skip_titles(stream, layout_, notes);
  if (layout_.syntax == Syntax::json) json_.emplace(stream, form, notes);
}

bool Records::next(Record& record) {
  record.values.resize(form_.fields.size());
  for (Value& value : record.values) {
    value.kind = Kind::none;
    value.text.clear();
  }
  record.others.clear();
  record.fault.reset();
  try {
    if (!read(record)) return false;
    if (!record.fault) check(record);
  } catch (const Error& error) {
    // A wrong encoding spoils a whole file, but a live source has been answered up to here.
    const bool spoils_line = error.code() == ErrorCode::malformed || stream_.is_live();
    if (!spoils_line || error.place().line == 0 || (json_ && !json_->is_by_line())) throw;
    record.line = stream_.line();
    record.fault = {error.code(), error.spelled(no_options).cause()};
    stream_.skip_line();
  }
  return true;
}

bool Records::read(Record& record) {
  if (json_) {
    Value row;
    if (!json_->next(row)) return false;
    bind_literal(row, record);
    return true;
  }
  const bool prose_first = form_.needs_two() && !form_.is_pair() && layout_.columns[1] == 0;
  if (!read_row(stream_, layout_.syntax, layout_.marks, row_, prose_first)) return false;
  bind_row(record);
  return true;
}

void Records::bind_row(Record& record) {
  record.line = row_.line;
  const bool is_table = layout_.syntax > Syntax::word_last;
  for (std::size_t column = 0; column < row_.cells.size(); ++column) {
    std::string_view cell = row_[column];
    const auto bound = std::ranges::find(layout_.columns, column);
    const auto field = static_cast<std::size_t>(bound - layout_.columns.begin());
    const bool is_bound = bound != layout_.columns.end();
    if (!is_bound || form_.fields[field].shape == Field::Shape::word)
      cell = layout_.marks.off_word(cell);
    if (is_table && form_.needs_two() && is_guarded(cell)) cell.remove_prefix(1);
    if (cell.empty()) continue;
    Value& value = is_bound ? record.values[field] : record.others.emplace_back();
    value.kind = Kind::cell;
    value.text = cell;
    if (is_bound || !form_.needs_two()) continue;
    if (column < layout_.headings.size())
      value.key = layout_.headings[column];
    else if (!layout_.headings.empty() || !is_number(cell))
      record.fault = {
          ErrorCode::malformed,
          formatted("this row has {} cells, not {}; put a text that holds a delimiter in quotes, "
                    "or name each column in a header",
                    row_.cells.size(), std::max<std::size_t>(layout_.headings.size(), 2))};
  }
  if (layout_.syntax == Syntax::loose_pair && row_.cells.size() != 2)
    record.fault = {ErrorCode::malformed,
                    "expected two words, found " + std::to_string(row_.cells.size())};
}

void Records::bind_literal(Value& row, Record& record) const {
  record.line = row.line;
  const auto bind = [&](std::size_t field, Value& value) {
    if (field < record.values.size() && !record.values[field])
      record.values[field] = std::move(value);
    else if (value)
      record.others.push_back(std::move(value));
  };
  const bool is_keyed = !row.key.empty() && (form_.column.empty() || row.kind != Kind::object);
  // Any items after those that are needed must be numbers, or it is a list and no record.
  const auto is_text = [](const Value& item) { return item.kind == Kind::quoted; };
  const bool is_tuple = std::ranges::count_if(row.items, is_text) <= (form_.needs_two() ? 2 : 1);
  if (is_keyed) record.values[0] = {Kind::quoted, std::move(row.key)};
  if (row.kind == Kind::object) {
    for (Value& item : row.items) bind(form_.field_named(item.key), item);
  } else if (row.kind == Kind::array && (is_keyed || is_tuple)) {
    for (Value& item : row.items) bind(record.values[0] ? 1 : 0, item);
  } else if (!is_keyed || !json_->has_ranks()) {
    bind(is_keyed ? 1 : 0, row);
  }
}

void Records::check(Record& record) const {
  const auto refuse = [&](ErrorCode code, std::string cause) {
    if (!record.fault) record.fault = {code, std::move(cause)};
  };
  for (std::size_t at = 0; form_.needs_two() && at < 2; ++at) {
    const Value& value = record.values[at];
    const Field& field = form_.fields[at];
    if (!value || trim(value.text).empty()) {
      refuse(ErrorCode::malformed, formatted("\"{}\" is missing", field.name));
    } else if (value.has_items() || (value.kind == Kind::bare && !all_digits(value.text))) {
      refuse(ErrorCode::malformed,
             value.has_items() && at == 0
                 ? formatted("expected two items, found {}", value.items.size())
                 : formatted("\"{}\" must be a string", field.name));
    } else if (field.shape == Field::Shape::word) {
      if (const auto error = find_bad_character(value.text)) refuse(error->code(), error->cause());
    }
  }
  const bool mixed = form_.is_pair() && all_digits(record[0]) != all_digits(record[1]);
  if (mixed && record[0].size() != record[1].size())
    refuse(ErrorCode::malformed, "expected two words, found a word and a number");
}

std::vector<Record> read_records(std::string_view bytes, const std::string& encoding,
                                 const Form& form, Notes& notes) {
  TextStream stream = open_text(memory_source(bytes), encoding);
  std::vector<Record> all;
  Records records(stream, form, notes);
  for (Record record; records.next(record);) all.push_back(std::move(record));
  for (std::size_t field = 0; field < form.fields.size(); ++field) {
    if (form.fields[field].shape != Field::Shape::date) continue;
    std::vector<Value*> dates;
    for (Record& record : all) {
      record.values[field].line = record.line;
      if (record.values[field] && !record.fault) dates.push_back(&record.values[field]);
    }
    rewrite_dates(dates);
  }
  return all;
}

}  // namespace wordladder::detail
