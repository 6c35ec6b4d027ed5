#include "puzzle/inputs.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "dictionary/dictionary_state.hpp"
#include "english/glossary.hpp"
#include "puzzle/forms.hpp"
#include "puzzle/stored_puzzle.hpp"
#include "read/dates.hpp"
#include "read/records.hpp"
#include "support/input_file.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

std::vector<BuiltinTheme> themes_named(const std::string& name) {
  std::vector<BuiltinTheme> themes = builtin_themes(name);
  if (!themes.empty()) return themes;
  throw Error(ErrorCode::bad_argument,
              formatted("there is no such theme; choose {}, or after builtin: one of {}",
                        all_themes, join(theme_names(), ", ")));
}

bool is_builtin(const PuzzleInput& input) {
  return input.name.starts_with(builtin_prefix) && input.bytes.empty() && input.rows.empty();
}

std::vector<Record> records_of(const PuzzleInput& input, const std::string& encoding,
                               std::span<const Field> fields, Notes& notes) {
  if (input.rows.empty()) return read_records(input.bytes, encoding, {fields}, notes);
  std::vector<Record> records;
  for (const auto& row : input.rows) {
    Record& record =
        records.emplace_back(Record{records.size() + 1, std::vector<Value>(fields.size())});
    if (row.size() != 2)
      throw Error(ErrorCode::malformed, formatted("expected two items, found {}", row.size()),
                  {.line = record.line});
    record.values[0].text = row[0];
    record.values[1].text = row[1];
  }
  return records;
}

Couple couple_of(const Record& record, std::span<const Field> fields, Place place, Notes& notes) {
  if (record.fault) throw Error(record.fault->code, record.fault->cause);
  Couple couple{record[0], record[1], std::move(place)};
  (void)normalize(couple.first);
  if (Form{fields}.is_pair()) (void)normalize(couple.second);
  if (fields.size() > PackKey::date) {
    if (!record.values[PackKey::theme].has_items()) couple.theme = record[PackKey::theme];
    const std::string& date = record[PackKey::date];
    if (parse_date(date)) couple.date = date;
    if (couple.date != date) notes.skip("what is not a date", date, record.line);
  }
  refuse_control_characters(couple.second + couple.theme);
  return couple;
}

// A bad line of a file is named in a note, unless no line is good.
std::vector<Couple> read_couples(const PuzzleInput& input, const std::string& encoding,
                                 std::span<const Field> fields,
                                 std::vector<std::string>& notes) try {
  constexpr std::size_t most_named = 20;
  Notes skipped;
  std::vector<Couple> couples;
  std::vector<Error> faults;
  for (const Record& record : records_of(input, encoding, fields, skipped)) {
    const Place place{input.name, record.line};
    try {
      couples.push_back(couple_of(record, fields, place, skipped));
    } catch (const Error& error) {
      if (faults.size() < most_named)
        faults.push_back(error.at(place));
      else
        skipped.skip("further bad lines", record[0], record.line);
    }
  }
  if (!faults.empty() && (couples.empty() || !input.rows.empty()))
    throw faults[0].at(faults[0].place());
  for (const Error& fault : faults)
    notes.push_back(placed(fault.place(), "skipped this line: " + fault.cause()));
  for (const std::string& note : skipped.sentences()) notes.push_back(placed({input.name}, note));
  return couples;
} catch (const Error& error) {
  throw error.at({input.name, error.place().line});
}

// Whether most lines are two accepted words of one length, few are one word, and no header calls a
// column the words.
bool holds_pairs(const PuzzleInput& input, const std::string& encoding,
                 const Dictionary& dictionary) try {
  Notes unused;
  const std::vector<Record> lines = records_of(input, encoding, end_fields, unused);
  if (lines.empty() || is_word_heading(lines[0][0]) || is_word_heading(lines[0][1])) return false;
  const auto is_pair = [&](const Record& line) {
    return !line.fault && is_listed(dictionary, line[0]) && is_listed(dictionary, line[1]) &&
           dictionary.letters(line[0]).size() == dictionary.letters(line[1]).size();
  };
  const auto is_single = [](const Record& line) { return line[1].empty(); };
  return 2 * std::ranges::count_if(lines, is_pair) > std::ssize(lines) &&
         3 * std::ranges::count_if(lines, is_single) <= std::ssize(lines);
} catch (const Error&) {
  return false;  // As a list it may be sound, and if not, that reader will say why.
}

// "winter" for "themes/winter.txt".
std::string stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  if (path.ends_with(".gz")) path.remove_suffix(3);
  return escape::terminal(path.substr(0, path.rfind('.') == 0 ? npos : path.rfind('.')));
}

Theme theme_of_rows(const PuzzleInput& input) {
  Theme theme{.name = escape::terminal(input.name), .file = input.name};
  if (std::ranges::any_of(input.rows, [](const auto& row) { return row.size() != 1; })) {
    std::vector<std::string> none;
    theme.pairs = read_couples(input, {}, end_fields, none);
  } else {
    for (const auto& row : input.rows) theme.words.push_back(row[0]);
  }
  return theme;
}

}  // namespace

std::vector<Couple> read_pairs(const PuzzleInput& input, const std::string& encoding,
                               std::vector<std::string>& notes) {
  if (!is_builtin(input)) return read_couples(input, encoding, pair_fields, notes);
  std::vector<Couple> pairs = read_themes(input, {}, Dictionary(WordList()), notes).front().pairs;
  for (Couple& pair : pairs) pair.place.file = input.name;
  if (!pairs.empty()) return pairs;
  throw Error(ErrorCode::bad_argument,
              "these are words, not pairs" + advice({"give it to " + option("theme")}),
              {input.name});
}

std::vector<Couple> read_ends(const PuzzleInput& input, const std::string& encoding,
                              std::vector<std::string>& notes) {
  return is_builtin(input) ? read_pairs(input, encoding, notes)
                           : read_couples(input, encoding, end_fields, notes);
}

std::vector<Couple> read_clues(const PuzzleInput& input, const std::string& encoding,
                               std::vector<std::string>& notes) {
  return read_couples(input, encoding, clue_fields, notes);
}

std::vector<Theme> read_themes(const PuzzleInput& input, const std::string& encoding,
                               const Dictionary& dictionary, std::vector<std::string>& notes) try {
  std::vector<Theme> themes;
  if (is_builtin(input)) {
    for (BuiltinTheme& theme : themes_named(input.name)) {
      themes.push_back(theme_of_rows({std::string(theme.name), {}, std::move(theme.rows)}));
      themes.back().file.clear();
    }
    return themes;
  }
  if (!input.rows.empty()) return {theme_of_rows(input)};
  Theme& theme = themes.emplace_back(Theme{.name = stem_of(input.name), .file = input.name});
  if (holds_pairs(input, encoding, dictionary)) {
    theme.pairs = read_couples(input, encoding, end_fields, notes);
    return themes;
  }
  WordList list;
  const auto only_encoding = [](std::string_view name, std::string_view /*value*/) {
    return name == "encoding" ? option(name) : "";
  };
  list.read_bytes(input.bytes, input.name, {.encoding = encoding, .speller = only_encoding});
  list.for_each_entry([&](std::string_view word, auto) { theme.words.emplace_back(word); });
  notes.insert(notes.end(), list.notes().begin(), list.notes().end());
  return themes;
} catch (const Error& error) {
  throw error.at({input.name, error.place().line});
}

std::string placed(const Place& place, const std::string& text) {
  if (place.file.empty()) return text;
  const std::string line = place.line == 0 ? "" : formatted(":{}", place.line);
  return formatted("{}{}: {}", escape::terminal(place.file), line, text);
}

}  // namespace wordladder::detail

wordladder::PuzzleInput wordladder::PuzzleInput::from_file(const std::string& path) {
  if (path.starts_with(detail::builtin_prefix)) return {path};
  return {path, plumbing::InputFile(path).read_all()};
}

std::vector<std::string> wordladder::theme_names() {
  std::vector<std::string> names;
  for (const auto& theme : detail::builtin_themes(detail::all_themes))
    names.emplace_back(theme.name);
  return names;
}
