#include <algorithm>
#include <wordladder/game.hpp>

#include "dictionary/dictionary_state.hpp"
#include "english/glossary.hpp"
#include "pack/audit.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

// A Monday. The rows are whole weeks, so they keep their weekdays when they come round again.
constexpr std::chrono::sys_days first_stored_day = std::chrono::year(2026) / 12 / 21;

std::chrono::sys_days day_of(std::string_view date) {
  if (const auto day = parse_date(date)) return *day;
  throw Error(ErrorCode::bad_argument,
              formatted("{} is not a date written YYYY-MM-DD", quote(date)));
}

// Read, but not checked against the words, which would take every length of them.
std::vector<PackRow> days_in(const DictionaryOptions& rules, std::string_view pack,
                             const AuditOptions& options) {
  Sentences none;
  std::vector<PackRow> rows = rows_of_pack(rules, pack, options, none);
  for (const PackRow& row : rows) {
    if (row.refusal) throw row.refusal->at(row.place);
    if (row.puzzle.date.empty() != rows[0].puzzle.date.empty())
      throw Error(ErrorCode::malformed, "give a date to every puzzle, or to none", row.place);
  }
  return rows;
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

std::vector<std::string> pack_dates(std::string_view pack, const AuditOptions& options) {
  std::vector<std::string> dates;
  for (const PackRow& row : days_in({}, pack, options)) {
    if (!row.puzzle.date.empty()) dates.push_back(row.puzzle.date);
  }
  return dates;
}

Puzzle daily_puzzle(const Dictionary& dictionary, std::string_view date, std::string_view pack,
                    const AuditOptions& options) {
  const std::ptrdiff_t day = static_cast<int>((day_of(date) - first_stored_day).count());
  const std::vector<PackRow> rows = days_in(dictionary.options(), pack, options);
  auto row = rows.begin() + (day % std::ssize(rows) + std::ssize(rows)) % std::ssize(rows);
  if (!row->puzzle.date.empty())
    row = std::ranges::find_if(rows, [&](const PackRow& each) { return each.puzzle.date == date; });
  if (row == rows.end())
    throw Error(ErrorCode::bad_argument, formatted("there is no puzzle for {}", date),
                {options.name});
  Puzzle puzzle = completed_puzzles(dictionary, {*row}, options, {})[0];
  puzzle.date = date;
  return puzzle;
}

Puzzle daily_puzzle(const Dictionary& dictionary, std::string_view date) {
  const DictionaryOptions& rules = dictionary.options();
  const bool has_usual_rules =
      rules.moves == Moves() && rules.letters.empty() && rules.avoid.empty();
  if (state_of(dictionary).lexicon()->is_default() && has_usual_rules)
    return daily_puzzle(dictionary, date, days_tsv());
  Puzzle puzzle = seeded_puzzle(dictionary, format_date(day_of(date)));
  puzzle.date = date;
  return puzzle;
}

}  // namespace wordladder
