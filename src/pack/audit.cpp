// A whole pack through the checker, for its problems or for its puzzles.

#include "pack/audit.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "dictionary/dictionary_state.hpp"
#include "pack/checker.hpp"
#include "pack/keys.hpp"
#include "pack/rules.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

// In a pack that names no style, nothing else marks a row whose clues were cleared.
void take_plain_as_clued(std::vector<PackRow>& rows) {
  const auto names_style = [](const PackRow& row) { return row.puzzle.style != Style::plain; };
  if (std::ranges::any_of(rows, names_style)) return;
  for (PackRow& row : rows) {
    if (style_of(row.puzzle) == Style::plain) row.puzzle.style = Style::clued;
  }
}

void take_as_drafts(std::vector<PackRow>& rows) {
  for (std::size_t at = 0; at < rows.size(); ++at) {
    Puzzle& puzzle = rows[at].puzzle;
    rows[at].is_draft = true;
    if (at > 0 && puzzle.par == 0 && puzzle.list.empty() && style_of(puzzle) == Style::plain) {
      const Puzzle& before = rows[at - 1].puzzle;
      if (puzzle.moves == Moves()) puzzle.moves = before.moves;
      if (puzzle.letters.empty()) puzzle.letters = before.letters;
      if (puzzle.taught.empty()) puzzle.taught = before.taught;
      puzzle.style = style_of(before);
    }
  }
}

void note_overruled_options(const std::vector<PackRow>& rows, const DictionaryOptions& given,
                            Sentences& notes) {
  const auto note = [&](std::string_view name, auto member, const auto& value,
                        bool is_chosen = false) {
    const auto row = std::ranges::find_if(
        rows, [&](const PackRow& each) { return each.puzzle.*member != value; });
    if ((!is_chosen && value == Puzzle().*member) || row == rows.end()) return;
    notes.push_back(placed(
        row->place, formatted("a puzzle's own \"{}\" holds, and not {}", name, option(name))));
  };
  note("moves", &Puzzle::moves, given.moves, given.moves_are_chosen);
  note("only", &Puzzle::only, given.only);
  note("letters", &Puzzle::letters, given.letters);
  note("taught", &Puzzle::taught, given.taught);
}

// Of rows that named no list. If some fail, the others may fit the default list only by chance, so
// they are not said to be made on it.
void doubt_default_list(const std::vector<PackRow*>& rows, Sentences& notes) {
  const auto failures = std::ranges::count_if(rows, [](const PackRow* row) {
    return std::ranges::any_of(row->problems, [](const PackProblem& problem) {
      return problem.kind >= PackFault::bad_solution && problem.kind <= PackFault::unsolvable;
    });
  });
  if (failures == 0) return;
  for (PackRow* const row : rows) row->puzzle.list.clear();
  if (rows.size() < 3 || 2 * failures <= std::ssize(rows)) return;
  notes.push_back(
      placed({rows[0]->place.file},
             "most of the puzzles that name no list fail, so they may have been made on another" +
                 advice({"give it to " + option("words")})));
}

// A pack whose dates all fall on one weekday is weekly.
void note_dates(const std::vector<PackRow>& rows, Sentences& notes) {
  using std::chrono::days;
  std::map<std::chrono::sys_days, std::uint64_t> first_lines;
  Sentences repeats;
  for (const PackRow& row : rows) {
    const auto day = parse_date(row.puzzle.date);
    if (!day || first_lines.emplace(*day, row.place.line).second) continue;
    repeats.push_back(placed(
        row.place, formatted("line {} is also dated {}", first_lines[*day], row.puzzle.date)));
  }
  if (first_lines.empty()) return;
  const Place pack{rows[0].place.file};
  note_some(repeats, pack, "repeated dates", notes);
  auto due = first_lines.begin()->first;
  const bool is_weekly = std::ranges::all_of(
      first_lines, [&](const auto& each) { return (each.first - due).count() % 7 == 0; });
  const days step(is_weekly ? 7 : 1);
  std::vector<std::string> gaps;
  for (const auto& [day, line] : first_lines) {
    if (day > due)
      gaps.push_back(format_date(due) + (day - step > due ? " to " + format_date(day - step) : ""));
    due = day + step;
  }
  if (!gaps.empty()) notes.push_back(placed(pack, "there is no puzzle for " + some_of(gaps)));
}

std::vector<PackRow> check_pack(const Dictionary& dictionary, std::vector<PackRow> rows,
                                const AuditOptions& options, Sentences& notes) {
  const ClueBook clues(dictionary, options.clues, options.encoding, false, notes);
  if (options.draft) take_as_drafts(rows);
  if (clues.are_given()) take_plain_as_clued(rows);
  Rulebook rulebook(dictionary, options.progress);
  rulebook.compare_lists(rows, notes);
  note_overruled_options(rows, dictionary.options(), notes);

  Job job(1, options.progress);
  job.begin("checking puzzles", rows.size());
  std::map<std::pair<FoldedEnds, Ladder>, std::uint64_t> first_lines;
  std::vector<PackRow*> unnamed;
  Ledger ledger;  // The stored clues count first, as the others are chosen to differ from them.
  for (const PackRow& row : rows) ledger.note({.clues = row.puzzle.clues});
  for (PackRow& row : rows) {
    job.advance(1);
    if (row.refusal) continue;
    if (row.puzzle.list.empty()) unnamed.push_back(&row);
    Searcher& searcher = rulebook.searcher_for(row);
    const bool had_clues = !row.puzzle.clues.empty();
    check_row(row, searcher, clues, ledger);
    if (!had_clues) ledger.note({.clues = row.puzzle.clues});
    const auto [first, is_new] = first_lines.try_emplace(
        {folded_ends(row.puzzle, searcher.dictionary()), move_names(row.puzzle.moves)},
        row.place.line);
    if (!is_new)
      row.report(PackFault::duplicate, formatted("line {} has the same two ends", first->second));
  }
  if (state_of(dictionary).lexicon()->is_default()) doubt_default_list(unnamed, notes);
  return rows;
}

void tell(const Sentences& notes, const AuditOptions& options) {
  for (const std::string& note : notes) {
    if (options.on_note) options.on_note(spell(note, options.speller).text);
  }
}

}  // namespace

AuditResult audit(const Dictionary& dictionary, std::string_view pack,
                  const AuditOptions& options) {
  Sentences notes;
  const std::vector<PackRow> rows = check_pack(
      dictionary, rows_of_pack(dictionary.options(), pack, options, notes), options, notes);
  note_dates(rows, notes);
  tell(notes, options);
  AuditResult result{rows.size()};
  for (const PackRow& row : rows) {
    for (const auto& [line, kind, message] : row.problems)
      result.problems.push_back({line, kind, spell(message, options.speller).text});
  }
  return result;
}

std::vector<PackRow> detail::rows_of_pack(const DictionaryOptions& rules, std::string_view pack,
                                          const AuditOptions& options, Sentences& notes) {
  std::vector<PackRow> rows =
      read_pack({options.name, std::string(pack)}, options.encoding, Keys::all, rules, notes);
  if (rows.empty()) throw Error(ErrorCode::empty_list, "the pack has no puzzles", {options.name});
  return rows;
}

std::vector<Puzzle> read_puzzles(const Dictionary& dictionary, std::string_view pack,
                                 const AuditOptions& options) {
  Sentences notes;
  std::vector<PackRow> rows = rows_of_pack(dictionary.options(), pack, options, notes);
  return completed_puzzles(dictionary, std::move(rows), options, std::move(notes));
}

std::vector<Puzzle> detail::completed_puzzles(const Dictionary& dictionary,
                                              std::vector<PackRow> rows,
                                              const AuditOptions& options, Sentences notes) {
  Sentences problems;
  std::vector<Puzzle> puzzles;
  for (PackRow& row : check_pack(dictionary, std::move(rows), options, notes)) {
    if (row.refusal) {
      tell(notes, options);
      throw row.refusal->at(row.place);
    }
    for (const PackProblem& problem : row.problems)
      problems.push_back(placed(row.place, problem.message));
    puzzles.push_back(std::move(row.puzzle));
  }
  note_some(problems, {options.name}, "problems, which an audit lists", notes);
  tell(notes, options);
  return puzzles;
}

std::string_view name(PackFault fault) noexcept {
  constexpr std::array names = {"malformed",  "bad_solution",  "wrong_par",  "wrong_count",
                                "unsolvable", "uncommon_word", "duplicate",  "bad_rungs",
                                "bad_clues",  "bad_scramble",  "equal_ends", "wrong_list"};
  return names[static_cast<std::size_t>(fault)];
}

Plain describe(const PackProblem& problem) {
  Plain fields;
  fields.set("line", problem.line).set("kind", name(problem.kind)).set("message", problem.message);
  return fields;
}

Plain describe(const AuditResult& result) {
  Plain fields;
  fields.set("puzzles", result.puzzles).set("problems", result.problems);
  return fields;
}

}  // namespace wordladder
