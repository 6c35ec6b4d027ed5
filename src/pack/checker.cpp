#include "pack/checker.hpp"

#include <algorithm>
#include <wordladder/play.hpp>

#include "dictionary/tact.hpp"
#include "pack/difficulty.hpp"
#include "pack/keys.hpp"
#include "pack/rules.hpp"
#include "pack/styles.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

class RowCheck {
 public:
  RowCheck(PackRow& row, Searcher& searcher, const ClueBook& clues, const Ledger& ledger)
      : row_(row),
        puzzle_(row.puzzle),
        searcher_(searcher),
        dictionary_(searcher.dictionary()),
        state_(state_of(dictionary_)),
        clues_(clues),
        ledger_(ledger),
        had_solution_(!puzzle_.solution.empty()) {}

  bool run() {
    if (state_.parse(puzzle_.from) == state_.parse(puzzle_.to)) {
      row_.refuse(PackFault::equal_ends, "its ends are one word");
      return false;
    }
    if (puzzle_.style == Style::plain) puzzle_.style = style_of(puzzle_);
    if (puzzle_.count == "0") puzzle_.count.clear();
    if (!row_.lacks_list) search();
    if (row_.is_draft && ladders_) forget_numbers();
    if (had_solution_)
      check_solution();
    else
      supply_solution();
    if (ladders_) check_numbers(*ladders_);
    if (row_.refusal) return false;
    if (ladders_) check_common();
    check_style();
    complete();
    return is_valid_;
  }

 private:
  [[nodiscard]] std::size_t steps() const { return puzzle_.solution.size() - 1; }
  [[nodiscard]] std::size_t par() const { return ladders_ ? ladders_->best().length() - 1 : 0; }

  void forget_numbers() {
    puzzle_.par = 0;
    puzzle_.count.clear();
    if (had_solution_ && (puzzle_.steps != 0 || steps() > par())) puzzle_.steps = steps();
  }

  // Works out again the keys that an edit has left behind.
  void mend_draft(const ShortestLadders* ladders, Random& random) {
    const auto faults = style_faults(puzzle_, state_);
    if (std::ranges::all_of(faults,
                            [](auto& fault) { return fault.first == PackFault::bad_clues; }))
      return;
    puzzle_.rungs = puzzle_.changes = puzzle_.scrambled = {};
    add_style(puzzle_, {dictionary_, ladders, clues_, ledger_, {}}, random);
  }

  void report_unsolvable(const std::string& message) {
    if (had_solution_)
      row_.report(PackFault::unsolvable, message);
    else
      row_.refuse(PackFault::unsolvable, message);
  }

  void search() try {
    ShortestLadders found = searcher_.shortest_ladders(puzzle_.from, puzzle_.to);
    can_check_ = true;
    if (found.best())
      ladders_ = std::move(found);
    else
      report_unsolvable(explain(dictionary_, found.best()));
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_argument) throw;
    report_unsolvable("an end is one of the avoided words");
  }

  // The lack of the list is said once, so it is no problem of this row.
  void refuse_without_list(std::string_view what) {
    row_.refusal.emplace(
        ErrorCode::malformed,
        formatted("only the list {} can supply this puzzle's {}", quote(puzzle_.list), what) +
            advice({"give it to " + option("words")}),
        row_.place);
  }

  void supply_solution() {
    if (row_.lacks_list) refuse_without_list("solution");
    if (!ladders_) return;
    puzzle_.solution = implied_solution(puzzle_, dictionary_, clues_, *ladders_);
    is_valid_ = true;
    const bool is_fixed = !puzzle_.rungs.empty() || !puzzle_.scrambled.empty();
    if (puzzle_.steps != 0 && puzzle_.steps != par()) {
      row_.refuse(PackFault::bad_solution,
                  formatted("a chain of {} needs its solution, as par is {}",
                            counted(puzzle_.steps, "step"), par()));
    } else if (!puzzle_.clues.empty() && !is_fixed && ladders_->count() != "1") {
      row_.refuse(PackFault::bad_clues, "it has clues, but no solution for them to follow");
    } else if (has_unfit_rung(state_, puzzle_.solution)) {
      row_.refuse(
          PackFault::uncommon_word,
          is_fixed ? "the ladder that its keys ask for has a word that is kept out of puzzles; "
                     "clear them"
                   : "each of its shortest ladders has a word that is kept out of puzzles; choose "
                     "other ends, or write a longer solution");
    }
  }

  void check_solution() {
    if (const std::string stray = ends_fault(puzzle_, state_); !stray.empty()) {
      row_.refuse(PackFault::bad_solution, stray + "; correct it, or delete it to have one found");
      return;
    }
    std::vector<std::string> faults;
    if (can_check_ || row_.lacks_list) {
      for (const StepProblem& problem : check(searcher_, puzzle_.solution).problems) {
        if (can_check_ || problem.kind != StepFault::unknown_word)
          faults.push_back(problem.message);
      }
    }
    is_valid_ = ladders_ && faults.empty();
    if (puzzle_.steps != 0 && puzzle_.steps != steps()) {
      faults.push_back(formatted("the solution takes {}, but \"steps\" is {}",
                                 counted(steps(), "step"), puzzle_.steps));
    }
    // A solution that meets a par which is itself wrong is reported once, as the par.
    const bool is_over = is_valid_ && steps() != par() && steps() != puzzle_.par;
    if (is_over && puzzle_.steps == 0) {
      faults.push_back(formatted(
          "the solution takes {0}, but par is {1}; to keep it as a chain, set \"steps\" to {2}",
          counted(steps(), "step"), par(), steps()));
    }
    const bool is_longer = is_over || (is_valid_ && steps() != par() && is_of_this_list());
    if (is_longer || puzzle_.steps != 0) puzzle_.steps = steps();
    if (!faults.empty()) row_.report(PackFault::bad_solution, join(faults, "; "));
  }

  void check_numbers(const ShortestLadders& ladders) {
    if (puzzle_.par != 0 && puzzle_.par != par()) {
      row_.report(PackFault::wrong_par, formatted("par is {}, not {}: {}", par(), puzzle_.par,
                                                  mention(state_, ladders.best().ladder, " ")));
    }
    if (!puzzle_.count.empty() && puzzle_.count != ladders.count()) {
      row_.report(PackFault::wrong_count, formatted("the count of shortest ladders is {}, not {}",
                                                    ladders.count(), puzzle_.count));
    }
  }

  // With no stored solution, the best one shows whether par can be met in common words.
  void check_common() {
    const auto is_named = [&](const std::string& end) {
      return std::ranges::any_of(puzzle_.named, [&](const std::string& named) {
        return state_.parse(named) == state_.parse(end);
      });
    };
    std::vector<std::string> uncommon;
    for (std::size_t rung = 0; rung <= steps(); ++rung) {
      const std::string word = dictionary_.spelling(puzzle_.solution[rung]);
      const bool is_end = rung == 0 || rung == steps();
      const bool judged = dictionary_.rarity(word) ? !is_end || !is_named(word) : rung == 0;
      if (!judged || dictionary_.is_common(word)) continue;
      uncommon.push_back(is_end || had_solution_ ? quote(word) : mention(state_, word));
    }
    if (uncommon.empty()) return;
    const bool is_best = !had_solution_ && puzzle_.style == Style::plain;
    row_.report(
        PackFault::uncommon_word,
        formatted("{} {} not common{}", some_of(uncommon), uncommon.size() == 1 ? "is" : "are",
                  is_best ? ", and no ladder at par does better" : ""));
  }

  void drop_stale_clues() {
    std::vector<std::string> words;
    const Puzzle stored{.solution = puzzle_.solution, .clues = puzzle_.clues};
    for (std::size_t rung = 0; rung <= steps(); ++rung) {
      if (!clues_.is_stale(dictionary_, stored, rung)) continue;
      puzzle_.clues[rung].clear();
      words.push_back(quote(stored.solution[rung]));
    }
    if (words.empty()) return;
    row_.report(
        PackFault::bad_clues,
        formatted("{} had the built-in clue of another word, which is not used", some_of(words)));
  }

  // One blank among a row's clues is a slip, unless the setter has brought clues to fill it. Dots
  // that nothing can replace stay, so that the row still opens, though no sheet will have it.
  void keep_blanks(const std::vector<std::string>& stored) {
    if (stored.size() != puzzle_.clues.size() || stored.size() != steps() + 1) return;
    for (std::size_t rung = 0; rung < stored.size(); ++rung) {
      if (trim(stored[rung]).empty()) {
        if (!clues_.are_given()) puzzle_.clues[rung].clear();
      } else if (is_blank_clue(stored[rung]) && puzzle_.clues[rung].empty()) {
        puzzle_.clues[rung] = stored[rung];
        row_.report(PackFault::bad_clues,
                    formatted("{} has only dots for a clue", quote(puzzle_.solution[rung])));
      }
    }
  }

  void check_style() {
    const bool had_rungs = !puzzle_.rungs.empty();
    const ShortestLadders* const ladders = is_valid_ && ladders_ ? &*ladders_ : nullptr;
    const std::vector<std::string> stored_clues = puzzle_.clues;
    drop_stale_clues();
    Random random(hash_of(puzzle_.from + puzzle_.to));
    add_style(puzzle_, {dictionary_, ladders, clues_, ledger_, {}}, random);
    keep_blanks(stored_clues);
    if (row_.is_draft) mend_draft(ladders, random);
    auto faults = style_faults(puzzle_, state_);
    if (row_.is_draft && puzzle_.clues.size() == steps() + 1)
      std::erase_if(faults, [](auto& fault) { return fault.first == PackFault::bad_clues; });
    // The fault of the ladder is the one to mend.
    if (row_.is_draft && !faults.empty() && !is_valid_ && !row_.problems.empty())
      row_.refusal.emplace(ErrorCode::malformed, row_.problems[0].message, row_.place);
    for (const auto& [kind, fault] : faults) {
      const bool was_cleared = kind == PackFault::bad_rungs
                                   ? !had_rungs && puzzle_.style == Style::reveal
                                   : kind == PackFault::bad_clues && stored_clues.empty();
      if (row_.lacks_list && was_cleared)
        refuse_without_list(kind == PackFault::bad_rungs ? "rungs" : "built-in clues");
      else
        row_.refuse(kind, fault);
    }
    if (!faults.empty()) return;
    if (style_of(puzzle_) != puzzle_.style) {
      row_.report(PackFault::malformed,
                  formatted("its style is {}, but it has the keys of {}; clear those",
                            name(puzzle_.style), name(style_of(puzzle_))));
    }
    if (!had_rungs || ladders == nullptr) return;
    if (std::string fault = reveal_fault(dictionary_, *ladders, puzzle_.rungs); !fault.empty())
      row_.report(PackFault::bad_rungs, std::move(fault));
  }

  // Whether the row's numbers can have come from no list but this one.
  [[nodiscard]] bool is_of_this_list() const {
    return puzzle_.count.empty() || names_list(puzzle_, dictionary_);
  }

  // Numbers that may be right on another list stay, and so does the name of that list.
  void complete() {
    const bool fits_list = is_valid_ && (steps() == par() || puzzle_.steps != 0);
    if (fits_list) puzzle_.par = par();
    if (puzzle_.par == 0) puzzle_.par = ladders_ ? par() : steps();
    if (fits_list && ladders_) {
      if (puzzle_.difficulty == 0)
        puzzle_.difficulty = difficulty_of(state_, *ladders_, puzzle_.solution);
      if (is_of_this_list() || (puzzle_.list.empty() && puzzle_.count == ladders_->count())) {
        puzzle_.count = ladders_->count();
        record_rules(dictionary_, puzzle_);
      }
    }
    if (puzzle_.count.empty()) puzzle_.count = "0";
  }

  PackRow& row_;
  Puzzle& puzzle_;
  Searcher& searcher_;
  const Dictionary& dictionary_;
  const DictionaryState& state_;
  const ClueBook& clues_;
  const Ledger& ledger_;
  bool had_solution_;
  bool can_check_ = false;                  // The list is at hand, and allows both ends.
  std::optional<ShortestLadders> ladders_;  // If it also joins them.
  bool is_valid_ = false;
};

}  // namespace

bool check_row(PackRow& row, Searcher& searcher, const ClueBook& clues, const Ledger& ledger) try {
  return RowCheck(row, searcher, clues, ledger).run();
} catch (const Error& error) {
  throw error.spelled(no_options).at(row.place);
}

}  // namespace wordladder::detail
