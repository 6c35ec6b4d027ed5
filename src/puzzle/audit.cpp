#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <wordladder/error.hpp>
#include <wordladder/play.hpp>
#include <wordladder/puzzle.hpp>
#include <wordladder/text.hpp>

#include "dictionary/tact.hpp"
#include "puzzle/pack_searchers.hpp"
#include "puzzle/styles.hpp"
#include "text/advice.hpp"
#include "text/word.hpp"

namespace wordladder {

using namespace detail;

namespace {

class Auditor {
 public:
  explicit Auditor(const Dictionary& dictionary) : searchers_(dictionary) {}

  void add(std::uint64_t line, const std::variant<StoredPuzzle, Error>& found) {
    line_ = static_cast<std::size_t>(line);
    ++result_.puzzles;
    if (const Error* const error = std::get_if<Error>(&found)) {
      report(PackFault::malformed, error->cause());
      return;
    }
    StoredPuzzle puzzle = std::get<StoredPuzzle>(found);
    Searcher& searcher = searchers_.of(puzzle, line);
    const Dictionary& dictionary = searcher.dictionary();
    for (std::string* end : {&puzzle.from, &puzzle.to}) *end = dictionary.spelling(*end);
    if (puzzle.solution) {
      for (std::string& word : *puzzle.solution) word = dictionary.spelling(word);
    }
    check_against_list(puzzle, searcher);
    check_repeat(puzzle, state_of(dictionary));
  }

  AuditResult take_result() { return std::move(result_); }

 private:
  static std::string key_of(const Moves& moves) { return join(move_names(moves), ","); }

  void report(PackFault kind, std::string message) {
    result_.problems.push_back({line_, kind, std::move(message)});
  }

  void check_against_list(const StoredPuzzle& puzzle, Searcher& searcher) {
    std::optional<ShortestLadders> ladders;
    try {
      ladders = searcher.shortest_ladders(puzzle.from, puzzle.to);
    } catch (const Error& error) {
      if (error.code() != ErrorCode::bad_argument) throw;
      report(PackFault::unsolvable, "an end is one of the avoided words");
      return;
    }
    const Solution& best = ladders->best();
    if (!best) report(PackFault::unsolvable, explain(searcher.dictionary(), best));
    if (puzzle.solution) check_solution(puzzle, *puzzle.solution, best, searcher);
    if (!best) return;

    if (puzzle.par && puzzle.par != best.steps()) {
      report(PackFault::wrong_par,
             formatted("par is {}, not {}: {}", best.length() - 1, *puzzle.par,
                       mention(state_of(searcher.dictionary()), best.ladder, " ")));
    }
    if (const std::string count = ladders->count(); puzzle.count && puzzle.count != count) {
      report(PackFault::wrong_count,
             formatted("the count of shortest ladders is {}, not {}", count, *puzzle.count));
    }
    check_common(puzzle, best, searcher.dictionary());
    check_style(puzzle, *ladders, state_of(searcher.dictionary()));
  }

  void check_style(const StoredPuzzle& stored, const ShortestLadders& ladders,
                   const DictionaryState& state) {
    if (!stored.rungs && !stored.clues && !stored.scrambled) return;
    Puzzle puzzle = stored.as_puzzle(state.options());
    if (!stored.solution) puzzle.solution = implied_solution(puzzle, state, ladders);
    if (!ends_fault(puzzle, state).empty()) return;
    auto faults = style_faults(puzzle, state.lexicon()->rules());
    if (puzzle.rungs.size() == ladders.best().length())
      faults.emplace(PackFault::bad_rungs,
                     reveal_fault(state, Layers(state, ladders), puzzle.rungs));
    if (stored.rungs == Ladder()) faults[PackFault::bad_rungs] = "there are no rungs";
    if (stored.clues == Ladder()) faults[PackFault::bad_clues] = "there are no clues";
    if (stored.scrambled == Ladder())
      faults[PackFault::bad_scramble] = "there are no words to order";
    for (const auto& [kind, fault] : faults) {
      if (!fault.empty()) report(kind, fault);
    }
  }

  void check_solution(const StoredPuzzle& puzzle, const Ladder& solution, const Solution& best,
                      Searcher& searcher) {
    const std::string stray =
        ends_fault({.from = puzzle.from, .to = puzzle.to, .solution = solution},
                   state_of(searcher.dictionary()));
    if (!stray.empty()) {
      report(PackFault::bad_solution, stray);
      return;
    }
    const CheckResult checked = check(searcher, solution);
    std::vector<std::string> faults;
    faults.reserve(checked.problems.size());
    for (const StepProblem& problem : checked.problems) faults.push_back(problem.message);
    // A solution that meets a par which is itself wrong is reported once, as the par.
    if (faults.empty() && checked.steps != best.steps() && checked.steps != puzzle.par) {
      faults.push_back(formatted("the solution takes {}, but par is {}",
                                 counted(checked.steps, "step"), best.length() - 1));
    }
    if (!faults.empty()) report(PackFault::bad_solution, join(faults, "; "));
  }

  // With no stored solution, the best one shows whether par can be met in common words.
  void check_common(const StoredPuzzle& puzzle, const Solution& best,
                    const Dictionary& dictionary) {
    Ladder words = puzzle.solution.value_or(best.ladder);
    words.insert(words.end(), {puzzle.from, puzzle.to});
    std::vector<std::string> uncommon;
    for (const std::string& word : words) {
      const auto is_it = [&](const std::string& named) {
        return dictionary.spelling(named) == word;
      };
      const bool is_end = word == puzzle.from || word == puzzle.to;
      const bool judged = dictionary.rarity(word)
                              ? !is_end || std::ranges::none_of(puzzle.named, is_it)
                              : word == puzzle.from;
      if (!judged || dictionary.is_common(word)) continue;
      const bool is_given = is_end || puzzle.solution;
      const std::string shown = is_given ? quote(word) : mention(state_of(dictionary), word);
      if (std::ranges::count(uncommon, shown) == 0) uncommon.push_back(shown);
    }
    if (uncommon.empty()) return;
    report(PackFault::uncommon_word,
           formatted("{}{} not common{}", listed(uncommon, "and"),
                     uncommon.size() == 1 ? " is" : " are",
                     puzzle.solution ? "" : ", and no ladder at par does better"));
  }

  void check_repeat(const StoredPuzzle& puzzle, const DictionaryState& state) {
    std::array ends = {state.parse(puzzle.from).folded(), state.parse(puzzle.to).folded()};
    std::ranges::sort(ends);
    const auto [first, is_new] =
        first_lines_.try_emplace({ends[0], ends[1], key_of(state.options().moves)}, line_);
    if (!is_new)
      report(PackFault::duplicate, formatted("line {} has the same two ends", first->second));
  }

  PackSearchers searchers_;
  std::map<std::tuple<std::u32string, std::u32string, std::string>, std::size_t> first_lines_;
  std::size_t line_ = 0;
  AuditResult result_;
};

}  // namespace

std::string_view name(PackFault fault) noexcept {
  constexpr std::array names = {"malformed",  "bad_solution",  "wrong_par", "wrong_count",
                                "unsolvable", "uncommon_word", "duplicate", "bad_rungs",
                                "bad_clues",  "bad_scramble"};
  return names[static_cast<std::size_t>(fault)];
}

AuditResult audit(const Dictionary& dictionary, std::string_view pack,
                  const AuditOptions& options) {
  Auditor auditor(dictionary);
  read_pack(pack, options,
            [&](std::uint64_t line, const auto& found) { auditor.add(line, found); });
  return auditor.take_result();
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
