// Rows of cells: CSV, TSV, semicolons, or a word and its frequency between spaces.

#include <algorithm>

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"
#include "wordlist/rows.hpp"

namespace wordladder::detail {
namespace {

void read_entry(const TableRow& row, const Layout& layout, Collector& collector) {
  const std::string_view word = row[layout.word_column];
  const std::string_view count = layout.frequency_column ? row[*layout.frequency_column] : "";
  const std::optional<double> frequency = parse_number(count, layout.decimal_comma);
  const bool bad_count = !count.empty() && !frequency;

  std::string_view after_word = word;
  take_token(after_word);
  const bool spaced_phrase = layout.format == InputFormat::frequencies && bad_count &&
                             parse_number(row.cells.back()).has_value();
  if (!after_word.empty() || spaced_phrase) {
    collector.skip("what is not one word", spaced_phrase ? join(row.cells, " ") : word, row.line);
    return;
  }
  if (bad_count && !word.empty()) {
    throw Error(ErrorCode::malformed,
                concat("the frequency of ", quote(word), " is ", quote(count),
                       ", which is not a number from 0 up"),
                {.line = row.line});
  }
  const bool labelled =
      layout.format == InputFormat::frequencies && word.size() > 1 && word.ends_with(':');
  collector.add(labelled ? word.substr(0, word.size() - 1) : word, row.line, frequency);

  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    if (column == layout.word_column || column == layout.frequency_column) continue;
    if (row[column].empty()) continue;
    collector.skip("cells outside the word and frequency columns", row[column], row.line);
  }
}

}  // namespace

void read_table(TextStream& stream, const Layout& layout, Collector& collector) {
  for (TableRow row; read_row(stream, delimiter_of(layout.format), row);) {
    read_entry(row, layout, collector);
  }
}

}  // namespace wordladder::detail
