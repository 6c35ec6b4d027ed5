// Lists whose rows have a word, and maybe its frequency: tables, definitions, JSON and code.

#include <algorithm>
#include <cmath>

#include "read/records.hpp"
#include "text/advice.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

// A spreadsheet's last row, told from the word "total" by holding the sum of the rows above.
bool is_total(std::string_view word, double frequency, double sum) {
  return sum > 0 && std::abs(frequency - sum) <= sum * 1e-9 && word.size() <= 6 &&
         (ascii_lower(word).starts_with("total") || ascii_lower(word) == "sum");
}

[[noreturn]] void refuse(const Record& record, const std::string& cause) {
  throw Error(ErrorCode::malformed, cause, {.line = record.line});
}

void add_literal(const Record& record, const Form& form, Collector& collector) {
  const Value& word = record.values[0];
  if (!word && !record.others.empty()) {
    std::vector<Choice> choices;
    choices.reserve(record.others.size());
    for (const Value& other : record.others) choices.push_back({"column", other.key, other.text});
    throw Error(
        ErrorCode::ambiguous,
        formatted("this record has no {}", quote(form.column.empty() ? "word" : form.column)) +
            advice({"name the right key with " + option("column"), "rename that key to \"word\""}),
        {.line = record.line})
        .with(std::move(choices));
  }
  if (word && word.kind != Value::Kind::quoted && !all_digits(word.text))
    refuse(record, "bad JSON: expected a word in quotes, found " + quote(word.text));
  const std::optional<double> frequency = parse_number(record[1]);
  collector.add(word ? word.text : "", record.line, frequency);
  constexpr std::string_view what = "values that are not words or frequencies";
  if (!word || (record.values[1] && !frequency))
    collector.notes.skip(what, record[word ? 1 : 0], record.line);
  for (const Value& other : record.others)
    collector.notes.skip(what, other.has_items() ? other.key : other.text, record.line);
}

class RowAdder {
 public:
  RowAdder(const Layout& layout, Collector& collector) : layout_(layout), collector_(collector) {}

  void add(const Record& record) {
    std::string_view word = record[0];
    const std::optional<double> frequency = parse_number(record[1], layout_.decimal_comma);
    const bool bad_count = record.values[1] && !frequency;
    const auto skip = [&](std::string_view what, std::string_view text) {
      collector_.notes.skip(what, text, record.line);
    };
    if (word.find_first_of("\r\n") != npos && word.find(static_cast<char>(layout_.syntax)) != npos)
      refuse(record, R"(a quote here runs on over whole rows; write it as """")");
    std::string_view after_word = word;
    take_token(after_word);
    const bool spaced = layout_.syntax == Syntax::spaces;
    if (!after_word.empty() ||
        (spaced && bad_count && !record.others.empty() && is_number(record.others.back().text))) {
      skip("what is not one word", spaced ? formatted("{} {}", word, record[1]) : word);
      return;
    }
    if (bad_count && !word.empty()) {
      refuse(record, formatted("the frequency of {} is {}, which is not a number from 0 up",
                               quote(word), quote(record[1])));
    }
    if (is_total(word, frequency.value_or(0), sum_) && collector_.entries().size() > 1) {
      skip("a row of totals", word);
      return;
    }
    sum_ += frequency.value_or(0);
    rising_ = rising_ && frequency.value_or(-1) > last_;
    last_ = frequency.value_or(-1);
    if (layout_.columns[1] != no_column && !frequency && !word.empty())
      skip("a missing frequency, which counts as 0", word);
    if (spaced && word.size() > 1 && word.ends_with(':')) word.remove_suffix(1);
    collector_.add(word, record.line, frequency);
    for (const Value& other : record.others) {
      skip(layout_.syntax == Syntax::word_first ? "the definition after a word"
                                                : "cells outside the word and frequency columns",
           other.text);
    }
  }

  void finish() {
    if (rising_ && last_ >= 0 && layout_.headings.empty() && collector_.entries().size() > 2)
      collector_.notes.note(
          "took the rising numbers for frequencies; if they are ranks, head them \"rank\"");
  }

 private:
  const Layout& layout_;
  Collector& collector_;
  double sum_ = 0;
  double last_ = -1;
  bool rising_ = true;
};

}  // namespace

void read_rows(TextStream& stream, const Form& form, const Layout& layout, Collector& collector) {
  Records records(stream, form, collector.notes, layout);
  RowAdder adder(layout, collector);
  for (Record record; records.next(record);) {
    if (record.fault) refuse(record, record.fault->cause);
    if (layout.syntax == Syntax::json) {
      add_literal(record, form, collector);
    } else {
      adder.add(record);
    }
  }
  adder.finish();
}

}  // namespace wordladder::detail
