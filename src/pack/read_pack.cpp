#include "pack/read_pack.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "pack/keys.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

bool is_json_number(std::string_view text) {
  const auto take = [&](std::string_view characters, std::size_t most) {
    const std::size_t count = std::min({text.find_first_not_of(characters), text.size(), most});
    text.remove_prefix(count);
    return count > 0;
  };
  const auto digits = [&] { return take("0123456789", npos); };
  take("-", 1);
  if ((!take("0", 1) && !digits()) || (take(".", 1) && !digits())) return false;
  if (!take("eE", 1)) return text.empty();
  take("+-", 1);
  return digits() && text.empty();
}

// NOLINTNEXTLINE(misc-no-recursion): the reader limits the depth.
Plain kept(const Value& value) {
  refuse_control_characters(value.key);
  refuse_control_characters(value.text);
  if (value.has_items()) {
    Plain::List items;
    Plain::Record fields;
    for (const Value& item : value.items) {
      if (value.kind == Value::Kind::array)
        items.push_back(kept(item));
      else
        fields.push_back({item.key, kept(item)});
    }
    return value.kind == Value::Kind::array ? Plain(std::move(items)) : Plain(std::move(fields));
  }
  if (value.kind != Value::Kind::bare) return value ? Plain(value.text) : Plain();
  if (is_among(ascii_lower(value.text), " true false ")) return value.text.size() == 4;
  if (!is_json_number(value.text)) return value.text;
  std::uint64_t whole = 0;
  const char* const end = value.text.data() + value.text.size();
  const auto [stop, error] = std::from_chars(value.text.data(), end, whole);
  return stop == end && error == std::errc() ? Plain(whole) : Plain(Plain::Decimal{value.text});
}

// Gives each of a row's other values a key that is neither ours nor taken.
void name_others(Record& record, const Form& form) {
  std::map<std::string, unsigned> uses;
  for (Value& value : record.others) {
    std::string& key = value.key;
    if (key.empty()) key = "item";
    if (std::ranges::count(form.fields, ascii_lower(key), &Field::name) > 0) key += " as given";
    while (const unsigned earlier = uses[key]++) key += formatted(" {}", earlier + 1);
  }
}

void check_format(const Value& value, Puzzle& /*puzzle*/) {
  const std::size_t format = as_whole(value);
  if (format == 0) throw BadValue("must be a whole number from 1 up");
  if (format <= pack_format) return;
  throw Error(
      ErrorCode::unsupported,
      formatted(
          "this pack is in format {}, and this release reads up to format {}; upgrade wordladder",
          format, pack_format));
}

// The format is the field after the keys.
void read_row(Record& record, const Form& form, PackRow& row) try {
  // Says whether the field has a value that suits it.
  const auto read = [&](std::size_t field, void (*read_value)(const Value&, Puzzle&)) {
    Value& value = record.values[field];
    try {
      if (value) read_value(value, row.puzzle);
      return bool{value};
    } catch (const BadValue& bad) {
      row.report(PackFault::malformed, formatted("\"{}\" {}", form.fields[field].name, bad.what()));
      if (value.key.empty()) value.key = form.fields[field].name;
      record.others.push_back(std::move(value));
      return false;
    }
  };
  row.puzzle.from = record[0];
  row.puzzle.to = record[1];
  row.has_format = form.keeps_others && read(pack_keys().size(), check_format);
  if (record.fault) throw Error(record.fault->code, record.fault->cause);
  for (std::size_t at = 0; at < std::min(form.fields.size(), pack_keys().size()); ++at)
    read(at, pack_keys()[at].read);
  if (!form.keeps_others) return;
  name_others(record, form);
  for (const Value& value : record.others) row.puzzle.others.push_back({value.key, kept(value)});
} catch (const Error& error) {
  if (error.code() == ErrorCode::unsupported) throw error.at(row.place);
  row.refuse(PackFault::malformed, error.spelled(no_options).cause(), error.code());
}

// An empty cell is no value, but a column with nothing in it is still the editor's.
void drop_empty_cells(std::vector<Record>& records, const Form& form) {
  const auto is_empty = [](const Value& value) {
    return value.kind == Value::Kind::cell && value.text.empty();
  };
  std::set<std::string> filled;
  for (Record& record : records) {
    name_others(record, form);
    for (const Value& value : record.others) {
      if (!is_empty(value)) filled.insert(value.key);
    }
  }
  for (Record& record : records) {
    std::erase_if(record.others, [&](const Value& value) {
      return is_empty(value) && filled.contains(value.key);
    });
  }
}

}  // namespace

std::vector<PackRow> read_pack(const PuzzleInput& input, const std::string& encoding, Keys keys,
                               const DictionaryOptions& rules, Sentences& notes) {
  std::vector<Field> fields;
  for (const PackKey& key : pack_keys()) fields.push_back(key.field);
  fields.push_back({"format"});
  const Form form = keys == Keys::all ? Form{fields, {}, true} : Form{end_fields};
  std::vector<Record> records = records_of(input, encoding, form, notes);
  if (form.keeps_others) drop_empty_cells(records, form);
  std::vector<PackRow> rows;
  rows.reserve(records.size());
  for (Record& record : records) {
    rows.push_back({blank_under(rules), {input.name, record.line}});
    read_row(record, form, rows.back());
    record = {};
  }
  return rows;
}

void drop_bad_rows(const PuzzleInput& input, std::vector<PackRow>& rows, Sentences& notes) {
  std::vector<Error> faults;
  Sentences problems;
  for (const PackRow& row : rows) {
    if (row.refusal) faults.push_back(*row.refusal);
    for (std::size_t at = 0; !row.refusal && at < row.problems.size(); ++at)
      problems.push_back(placed(row.place, row.problems[at].message));
  }
  std::erase_if(rows, [](const PackRow& row) { return row.refusal.has_value(); });
  note_bad_lines(input, faults, !rows.empty(), notes);
  note_some(problems, {input.name}, "problems", notes);
}

}  // namespace wordladder::detail

std::vector<wordladder::Puzzle> wordladder::plumbing::parse_puzzles(
    const std::string& lines, const DictionaryOptions& rules) {
  using namespace detail;
  std::vector<Puzzle> puzzles;
  Sentences none;
  for (PackRow& row : read_pack({{}, lines}, {}, Keys::all, rules, none)) {
    if (!row.problems.empty()) {
      throw Error(ErrorCode::malformed,
                  formatted("puzzle {}: {}", puzzles.size() + 1, row.problems[0].message));
    }
    puzzles.push_back(std::move(row.puzzle));
  }
  return puzzles;
}
