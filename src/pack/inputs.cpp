#include "pack/inputs.hpp"

#include <wordladder/text.hpp>

#include "english/english.hpp"
#include "support/input_file.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

bool is_builtin(const PuzzleInput& input) {
  return input.name.starts_with(builtin_prefix) && input.bytes.empty() && input.rows.empty();
}

std::vector<Record> records_of(const PuzzleInput& input, const std::string& encoding,
                               const Form& form, Sentences& notes) try {
  std::vector<Record> records;
  if (input.rows.empty()) {
    Notes skipped;
    records = read_records(input.bytes, encoding, form, skipped);
    for (const std::string& note : skipped.sentences()) notes.push_back(placed({input.name}, note));
  }
  for (const auto& row : input.rows) {
    Record& record =
        records.emplace_back(Record{records.size() + 1, std::vector<Value>(form.fields.size())});
    if (row.size() != 2)
      throw Error(ErrorCode::malformed, formatted("expected two items, found {}", row.size()),
                  {.line = record.line});
    record.values[0] = {Value::Kind::quoted, row[0]};
    record.values[1] = {Value::Kind::quoted, row[1]};
  }
  return records;
} catch (const Error& error) {
  throw error.at({input.name, error.place().line});
}

void note_bad_lines(const PuzzleInput& input, const std::vector<Error>& faults, bool any_good,
                    Sentences& notes) {
  if (!faults.empty() && (!any_good || !input.rows.empty())) throw faults[0].at(faults[0].place());
  Sentences skipped;
  for (const Error& fault : faults)
    skipped.push_back(placed(fault.place(), "skipped this line: " + fault.cause()));
  note_some(skipped, {input.name}, "bad lines", notes);
}

void note_some(const Sentences& sentences, const Place& place, std::string_view things,
               Sentences& notes) {
  constexpr std::size_t most = 20;
  const std::size_t shown = sentences.size() > most + 1 ? most : sentences.size();
  for (std::size_t at = 0; at < shown; ++at) notes.push_back(sentences[at]);
  if (shown < sentences.size())
    notes.push_back(placed(place, formatted("and {} more {}", sentences.size() - shown, things)));
}

std::string some_of(std::vector<std::string> items) {
  constexpr std::size_t shown = 12;
  if (items.size() > shown + 1) {
    items[shown] = formatted("{} more", items.size() - shown);
    items.resize(shown + 1);
  }
  return listed(items, "and");
}

std::string placed(const Place& place, const std::string& text) {
  if (place.file.empty())
    return place.line == 0 ? text : formatted("line {}: {}", place.line, text);
  const std::string line = place.line == 0 ? "" : formatted(":{}", place.line);
  return formatted("{}{}: {}", escape::terminal(place.file), line, text);
}

void refuse_control_characters(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t point = take_point(rest);
    if (is_control(point) && !is_space(point))
      throw Error(ErrorCode::malformed, formatted("{} holds a control character", quote(text)));
  }
}

}  // namespace wordladder::detail

wordladder::PuzzleInput wordladder::PuzzleInput::from_file(const std::string& path) {
  if (path.starts_with(detail::builtin_prefix)) return {path};
  return {path, plumbing::InputFile(path).read_all()};
}
