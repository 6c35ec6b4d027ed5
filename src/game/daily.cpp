#include <algorithm>
#include <wordladder/game.hpp>

#include "dictionary/dictionary_state.hpp"
#include "english/glossary.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder {

using namespace detail;

namespace {

// A Monday. The rows are whole weeks, so they keep their weekdays when they come round again.
constexpr std::chrono::sys_days first_stored_day = std::chrono::year(2026) / 12 / 21;

Puzzle stored_puzzle(const Dictionary& dictionary, std::chrono::sys_days day) {
  std::string_view rows = days_tsv();
  const std::string_view header = take_line(rows);
  const auto count = std::ranges::count(rows, '\n');
  for (auto skipped = ((day - first_stored_day).count() % count + count) % count; skipped > 0;
       --skipped)
    take_line(rows);
  return read_puzzles(dictionary, formatted("{}\n{}\n", header, take_line(rows)))[0];
}

Puzzle seeded_puzzle(const Dictionary& dictionary, std::string date) {
  std::erase(date, '-');
  for (const std::size_t length : {4U, 5U, 3U, 6U, 2U}) {
    const Pack pack = generate(dictionary, {.length = length, .seed = std::stoull(date)});
    if (!pack.puzzles.empty()) return pack.puzzles[0];
  }
  throw Error(ErrorCode::bad_argument, "this list has no puzzle of par 4 to 6; name two ends");
}

}  // namespace

Puzzle daily_puzzle(const Dictionary& dictionary, std::string_view date) {
  const auto day = parse_date(date);
  if (!day) {
    throw Error(ErrorCode::bad_argument,
                formatted("{} is not a date written YYYY-MM-DD", quote(date)));
  }
  const DictionaryOptions& rules = dictionary.options();
  const bool has_usual_rules =
      rules.moves == Moves() && rules.letters.empty() && rules.avoid.empty();
  Puzzle puzzle = state_of(dictionary).lexicon()->is_default() && has_usual_rules
                      ? stored_puzzle(dictionary, *day)
                      : seeded_puzzle(dictionary, std::string(date));
  puzzle.date = date;
  return puzzle;
}

}  // namespace wordladder
