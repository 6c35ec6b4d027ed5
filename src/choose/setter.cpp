#include "choose/setter.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "pack/checker.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

Setter::Setter(const Brief& brief, Random& random)
    : brief_(brief),
      random_(random),
      ledger_(brief.shown),
      searcher_(brief.dictionary, brief.options.progress),
      rulebook_(brief.dictionary, brief.options.progress) {}

Setter::Used& Setter::used_under(const Dictionary& rules) {
  const auto [entry, is_new] = used_.try_emplace(rules.options().letters);
  Used& used = entry->second;
  if (!is_new) return used;
  for (const PackRow& row : brief_.excluded) {
    const auto& ends = used.pairs.emplace(folded_ends(row.puzzle, rules), row.place).first->first;
    if (brief_.options.reuse_ends) continue;
    for (const std::u32string& end : {ends.first, ends.second}) used.ends.emplace(end, row.place);
  }
  return used;
}

Setter::Outcome Setter::noted(Outcome outcome) {
  if (const Puzzle* const puzzle = std::get_if<Puzzle>(&outcome)) ledger_.note(*puzzle);
  return outcome;
}

Setter::Outcome Setter::set(const Ends& ends) {
  const Puzzle own{.from = ends.from, .to = ends.to, .theme = ends.theme};
  const Candidate candidate(brief_, ledger_, searcher_, own);
  if (std::string fault = candidate.shape_fault(); !fault.empty()) return fault;
  return noted(candidate.with_best_solution(random_));
}

std::optional<Puzzle> Setter::set_fresh(const Ends& ends) {
  const Puzzle own{.from = ends.from, .to = ends.to, .theme = ends.theme};
  const Candidate candidate(brief_, ledger_, searcher_, own);
  const auto [ladder, is_fresh] = candidate.best_solution();
  if (!is_fresh) return {};
  return std::get<Puzzle>(noted(candidate.with_solution(ladder, random_)));
}

Puzzle Setter::set_chain(const Ladder& chain, const std::string& theme) {
  const Puzzle own{.from = chain.front(), .to = chain.back(), .theme = theme};
  Puzzle puzzle = Candidate(brief_, ledger_, searcher_, own).with_solution(chain, random_);
  ledger_.note(puzzle);
  if (brief_.options.chain > 0 || chain.size() > puzzle.par + 1) puzzle.steps = chain.size() - 1;
  return puzzle;
}

// What it knows of the words is kept for the next row, unless a row's own clues bear on that.
ChainSearch& Setter::chain_search(const Puzzle& own, const Dictionary& dictionary) {
  const DictionaryState& state = state_of(dictionary);
  const std::size_t length = state.parse(own.from).size();
  const Graph* const graph = own.clues.empty() ? &state.graph(state.scope_of(length)) : nullptr;
  chain_searches_.erase(nullptr);
  if (chain_searches_.size() > 32) chain_searches_.clear();
  return chain_searches_.try_emplace(graph, brief_, dictionary, length, random_, own).first->second;
}

Setter::Outcome Setter::set_chain_between(const Puzzle& own, Searcher& searcher) {
  const Candidate candidate(brief_, ledger_, searcher, own);
  if (std::string fault = candidate.shape_fault(own.steps); !fault.empty()) return fault;
  const bool is_asked = brief_.options.chain > 0;
  const std::size_t least = is_asked ? brief_.min_steps : own.steps;
  const std::size_t most = std::min(is_asked ? brief_.max_steps : own.steps, most_chain_steps);
  ChainSearch& search = chain_search(own, searcher.dictionary());
  const Node from = search.node_of(own.from);
  const Node to = search.node_of(own.to);
  if (const std::optional<Chain> chain = search.between(from, to, least, most)) {
    search.note_use(*chain);
    Ladder ladder = search.ladder_of(*chain);
    ladder.front() = searcher.dictionary().spelling(own.from);
    ladder.back() = searcher.dictionary().spelling(own.to);
    Puzzle puzzle = candidate.with_solution(ladder, random_);
    puzzle.steps = chain->nodes.size() - 1;
    return puzzle;
  }
  std::string cause =
      formatted("{} chain of {}{} in common words",
                search.has_given_up() ? "the search found no" : "there is no",
                least < most ? formatted("{} to ", least) : "", counted(most, "step"));
  std::optional<Chain> other = search.between(from, to, most + 1, most_chain_steps);
  if (!other) other = search.between(from, to, candidate.least_steps(), least - 1);
  if (!other) return cause;
  return cause + advice({"give " + option("chain", std::to_string(other->nodes.size() - 1))});
}

// For a pair that cannot be fair as it is.
std::string Setter::ways_to_set(const PackRow& row) {
  const Puzzle& own = row.puzzle;
  std::vector<std::string> ways;
  Searcher& searcher = rulebook_.searcher_for(row);
  const std::size_t least = Candidate(brief_, ledger_, searcher, own).least_steps();
  ChainSearch& search = chain_search(own, searcher.dictionary());
  const auto chain =
      search.between(search.node_of(own.from), search.node_of(own.to), least, most_chain_steps);
  if (!chain) return {};
  ways.push_back(formatted("give {} for a chain in common words",
                           option("chain", std::to_string(chain->nodes.size() - 1))));
  PackRow narrow = row;
  narrow.puzzle.only = Only::common;
  const Candidate common(brief_, ledger_, rulebook_.searcher_for(narrow), own);
  if (common.shape_fault().empty() && !common.best_solution().ladder.empty())
    ways.push_back(formatted("{} to let no others count", option("only", "common")));
  return advice(ways);
}

std::string Setter::pair_fault(const Puzzle& pair, const Dictionary& dictionary) {
  const DictionaryState& state = state_of(dictionary);
  const auto& [pairs, ends] = used_under(dictionary);
  if (state.parse(pair.from) == state.parse(pair.to)) return "its ends are one word";
  if (const auto used = pairs.find(folded_ends(pair, dictionary)); used != pairs.end()) {
    return formatted("line {} of {} has the same two ends", used->second.line,
                     escape::terminal(used->second.file));
  }
  for (const std::string& end : {pair.from, pair.to}) {
    const auto used = ends.find(state.parse(end).folded());
    std::string fault(brief_.style_fault(end, dictionary, pair));
    if (!dictionary.rarity(end)) {
      fault = state.absence_of(state.parse(end));
    } else if (used != ends.end()) {
      fault = formatted("is an end in {}", escape::terminal(used->second.file)) +
              advice({"give " + option("reuse_ends")});
    } else if (!brief_.lengths.empty() &&
               !std::ranges::binary_search(brief_.lengths, state.parse(end).size())) {
      fault = formatted("is not of this {}", option("length"));
    }
    if (!fault.empty()) return formatted("{} {}", quote(end), fault);
  }
  return {};
}

Setter::Outcome Setter::set_ladder(const PackRow& row, Searcher& searcher, Sentences& notes) {
  const Puzzle& own = row.puzzle;
  // Only its ladder is checked, as all else is made anew.
  PackRow ladder{{.from = own.from,
                  .to = own.to,
                  .par = own.par,
                  .solution = own.solution,
                  .count = own.count,
                  .steps = own.steps},
                 row.place};
  const bool is_valid = !own.solution.empty() && check_row(ladder, searcher, brief_.clues, ledger_);
  const bool wants_chain = brief_.options.chain > 0;
  if (is_valid && wants_chain) ladder.puzzle.steps = own.solution.size() - 1;
  const std::size_t steps = is_valid ? ladder.puzzle.steps : 0;
  const Candidate candidate(brief_, ledger_, searcher, own);
  if (std::string fault = candidate.shape_fault(steps); !fault.empty()) return fault;

  Ladder solution = own.solution;
  for (std::string& word : solution) word = searcher.dictionary().spelling(word);
  std::string unfit = is_valid ? candidate.why_unfair(solution) : "";
  if (!is_valid && !solution.empty()) unfit = ladder.problems.front().message;
  if (is_valid && steps == 0 && solution.size() != candidate.par() + 1)
    unfit = R"(it is over par, and has no "steps" to mark it as a chain)";
  if (steps > candidate.par() && !unfit.empty()) return "in its own solution, " + unfit;
  if (is_valid && wants_chain && (steps < brief_.min_steps || steps > brief_.max_steps))
    unfit = formatted("its {} are outside {}", counted(steps, "step"), option("chain"));

  const bool keeps_solution = is_valid && unfit.empty();
  const bool needs_chain = wants_chain || (own.solution.empty() && own.steps != 0);
  Outcome outcome;
  if (keeps_solution)
    outcome = candidate.with_solution(solution, random_);
  else
    outcome =
        needs_chain ? set_chain_between(own, searcher) : candidate.with_best_solution(random_);
  Puzzle* const puzzle = std::get_if<Puzzle>(&outcome);
  if (puzzle == nullptr)
    return std::get<std::string>(outcome) + (needs_chain ? "" : ways_to_set(row));
  if (keeps_solution || !needs_chain) puzzle->steps = steps;
  if (!unfit.empty()) notes.push_back(placed(row.place, "replaced its solution: " + unfit));
  return outcome;
}

Setter::Outcome Setter::set_own(const PackRow& row, Sentences& notes) {
  const Puzzle& own = row.puzzle;
  Searcher& searcher = rulebook_.searcher_for(row);
  const Dictionary dictionary = searcher.dictionary();
  if (std::string fault = pair_fault(own, dictionary); !fault.empty()) return fault;
  Outcome outcome = noted(set_ladder(row, searcher, notes));
  if (const Puzzle* const puzzle = std::get_if<Puzzle>(&outcome)) {
    used_under(dictionary).pairs.emplace(folded_ends(own, dictionary), row.place);
    if (shows_clues(puzzle->style) && !own.clues.empty() && own.clues.size() != own.solution.size())
      notes.push_back(placed(row.place, "replaced its clues, as they do not match a solution"));
  }
  return outcome;
}

}  // namespace wordladder::detail
