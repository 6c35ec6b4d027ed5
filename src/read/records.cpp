#include "read/records.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "read/cells.hpp"
#include "read/dates.hpp"
#include "read/decode.hpp"
#include "text/advice.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

using Kind = Value::Kind;

// escape::csv puts an apostrophe before what a spreadsheet would run.
std::string_view unguarded(std::string_view cell) {
  const bool is_guarded = cell.starts_with('\'') && !cell.starts_with("''") &&
                          escape::csv(cell.substr(1)).starts_with("\"'");
  return cell.substr(is_guarded ? 1 : 0);
}

}  // namespace

Records::Records(TextStream& stream, const Form& form, Notes& notes, Layout layout)
    : stream_(stream), form_(form), layout_(std::move(layout)) {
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
  do {  // Where two tables were joined, the header comes again.
    if (!read_row(stream_, layout_.syntax, layout_.marks, row_, prose_first)) return false;
  } while (form_.needs_two() && row_.cells == layout_.headings);
  bind_row(record);
  return true;
}

void Records::bind_row(Record& record) {
  record.line = row_.line;
  for (std::size_t column = 0; column < row_.cells.size(); ++column) {
    std::string_view cell = row_[column];
    const auto bound = std::ranges::find(layout_.columns, column);
    const auto field = static_cast<std::size_t>(bound - layout_.columns.begin());
    const bool is_bound = bound != layout_.columns.end();
    if (is_bound ? form_.fields[field].shape == Field::Shape::word : !form_.keeps_others)
      cell = layout_.marks.off_word(cell);
    if (is_delimited(layout_.syntax) && form_.needs_two()) cell = unguarded(cell);
    const bool is_kept = form_.keeps_others && !is_bound;
    const bool is_headed = column < layout_.headings.size() && !layout_.headings[column].empty();
    const bool numbers_rows = is_kept && !is_headed && column == 0 && all_digits(cell);
    if ((cell.empty() && !(is_kept && is_headed)) || numbers_rows) continue;
    Value& value = is_bound ? record.values[field] : record.others.emplace_back();
    value.kind = Kind::cell;
    value.text = cell;
    if (is_kept)
      value.key =
          is_headed ? unguarded(layout_.headings[column]) : formatted("column {}", column + 1);
    if (!is_bound && column >= layout_.most_cells) {
      record.fault = {ErrorCode::malformed, formatted("this row has {} cells, not {}; put its text "
                                                      "in quotes, or name each column in a header",
                                                      row_.cells.size(), layout_.most_cells)};
    }
  }
  if (layout_.syntax == Syntax::loose_pair && row_.cells.size() != 2)
    record.fault = {ErrorCode::malformed,
                    "expected two words, found " + std::to_string(row_.cells.size())};
}

std::size_t Records::field_of(const std::string& key) {
  constexpr std::size_t most_known = 256;
  if (known_keys_.size() == most_known) known_keys_.clear();
  const auto [known, is_new] = known_keys_.try_emplace(key);
  if (is_new) known->second = form_.field_named(key);
  return known->second;
}

void Records::bind_value(std::size_t field, Value& value, Record& record) const {
  if (field < record.values.size() && !record.values[field])
    record.values[field] = std::move(value);
  else if (value || (form_.keeps_others && field == no_field))
    record.others.push_back(std::move(value));
}

void Records::bind_literal(Value& row, Record& record) {
  record.line = row.line;
  const auto bind = [&](std::size_t field, Value& value) { bind_value(field, value, record); };
  const bool is_indexed =
      all_digits(row.key) && row.kind == Kind::quoted;  // As pandas writes a column.
  const bool is_keyed =
      !row.key.empty() && !is_indexed && (form_.column.empty() || row.kind != Kind::object);
  // Any items after those that are needed must be numbers, or it is a list and no record.
  const auto is_text = [](const Value& item) { return item.kind == Kind::quoted; };
  const bool is_tuple = std::ranges::count_if(row.items, is_text) <= (form_.needs_two() ? 2 : 1);
  if (is_keyed) record.values[0] = {Kind::quoted, std::move(row.key)};
  if (row.kind == Kind::object) {
    for (Value& item : row.items) {
      const std::size_t field = field_of(item.key);
      const bool is_taken = field != no_field && record.values[field] && !is_keyed;
      if (is_taken && form_.rank_of(item.key) < form_.rank_of(record.values[field].key))
        std::swap(item, record.values[field]);
      bind(field, item);
    }
  } else if (row.kind == Kind::array && (is_keyed || is_tuple)) {
    for (Value& item : row.items) bind(record.values[0] ? 1 : 0, item);
  } else if (!is_keyed || !(json_ && json_->has_ranks())) {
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
             value.has_items() && !record.values[1]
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
  Records records(stream, form, notes, find_layout(stream.sample(), form));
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
