#include "choose/candidate.hpp"

#include <algorithm>
#include <map>
#include <wordladder/text.hpp>

#include "dictionary/tact.hpp"
#include "pack/difficulty.hpp"
#include "pack/layers.hpp"
#include "pack/rules.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

// Beside a word's rarity, which is under 2^16.
constexpr std::uint64_t cost_of_a_query = std::uint64_t{1} << 20U;
constexpr std::uint64_t cost_of_a_weak_word = std::uint64_t{1} << 40U;
constexpr int most_ladders_tried = 4;
// A larger pack must repeat itself a little, or it would use up the best ends and the high pars.
constexpr std::size_t most_in_a_column = 200;

}  // namespace

Candidate::Candidate(const Brief& brief, const Ledger& ledger, Searcher& searcher,
                     const Puzzle& own)
    : brief_(brief),
      ledger_(ledger),
      dictionary_(searcher.dictionary()),
      state_(state_of(dictionary_)),
      own_(own),
      ladders_(searcher.shortest_ladders(own.from, own.to)) {}

std::string Candidate::shape_fault(std::size_t steps) const {
  if (ladders_.best().reason == Reason::different_lengths) {
    return formatted("they have different numbers of {}s", state_.moves().unit()) +
           advice({"give " + option("moves", "substitute,insert-delete")});
  }
  if (!ladders_.best()) return "no ladder joins them";
  if (brief_.options.chain > 0) return {};
  const bool asked = par() < brief_.options.min_par || par() > brief_.options.max_par;
  if (asked || std::max(steps, par()) < brief_.min_par) {
    return formatted("its par of {} is {}: {}", par(),
                     asked ? "outside " + option("par") : "too low to scramble",
                     written(ladders_.best().ladder));
  }
  if (!brief_.options.unique || ladders_.count() == "1") return {};
  LadderRange all = ladders_.all();
  const std::string first = written(*all.next());
  return formatted("it has {} shortest ladders, such as {} and {}", ladders_.count(), first,
                   written(*all.next()));
}

std::string Candidate::why_unfair(const Ladder& ladder) const {
  std::vector<std::string> faults;
  for (const std::string& word : std::span(ladder).subspan(1, ladder.size() - 2)) {
    const std::string_view fault = rung_fault(word);
    if (!fault.empty()) faults.push_back(formatted("{} {}", mention(state_, word), fault));
  }
  return listed(faults, "and");
}

// Each try makes the words that were queried dearer, so that the next goes round them if it can.
Candidate::Choice Candidate::best_solution() const {
  std::optional<Layers> layers;
  std::map<std::string, std::uint64_t> queries;
  const auto cost = [&](std::size_t /*rung*/, const Word& word) -> std::optional<std::uint64_t> {
    const std::string spelling = brief_.spelling(word.spelling(), dictionary_);
    if (!rung_fault(spelling).empty()) return {};
    return dictionary_.rarity(spelling).value_or(0) + cost_of_a_query * queries[spelling] +
           (is_weak(spelling) ? cost_of_a_weak_word : 0);
  };
  const auto cheapest = [&] {
    return respelled((layers ? *layers : layers.emplace(state_, ladders_)).cheapest(cost));
  };

  Ladder ladder = respelled(ladders_.best().ladder);
  const auto is_poor = [&](const std::string& word) {
    return !rung_fault(word).empty() || is_weak(word);
  };
  if (std::any_of(ladder.begin() + 1, ladder.end() - 1, is_poor)) ladder = cheapest();
  Choice best{};
  std::pair least(true, SIZE_MAX);
  for (int tried = 1; !ladder.empty(); ++tried) {
    Puzzle draft{.solution = ladder, .theme = own_.theme, .style = brief_.options.style};
    add_clues(draft, sources());
    std::vector<std::size_t> rungs = ledger_.queried_rungs(draft);
    for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung) {
      if (needs_naming_as_end(flavour_of(state_, ladder[rung]))) rungs.push_back(rung);
    }
    const std::pair faults(has_telltale_clue(draft), rungs.size());
    const bool is_forgiven = brief_.options.count > most_in_a_column && !faults.first;
    if (faults < least) best = {ladder, rungs.empty() || is_forgiven};
    least = std::min(least, faults);
    if (rungs.empty() || tried == most_ladders_tried || ladders_.count() == "1") break;
    for (const std::size_t rung : rungs) ++queries[ladder[rung]];
    const Ladder before = std::exchange(ladder, cheapest());
    if (ladder == before) break;
  }
  return best;
}

Candidate::Outcome Candidate::with_best_solution(Random& random) const {
  const Ladder fair = best_solution().ladder;
  if (!fair.empty()) return with_solution(fair, random);
  const Ladder& best = ladders_.best().ladder;
  return formatted("the best of its shortest ladders is {}, where {}", written(best),
                   why_unfair(best));
}

Puzzle Candidate::with_solution(const Ladder& solution, Random& random) const {
  Puzzle puzzle{.from = solution.front(),
                .to = solution.back(),
                .par = par(),
                .solution = solution,
                .count = ladders_.count(),
                .difficulty = difficulty_of(state_, ladders_, solution),
                .date = own_.date,
                .theme = own_.theme,
                .style = brief_.options.style,
                .others = own_.others};
  record_rules(dictionary_, puzzle);
  for (const std::string& end : {puzzle.from, puzzle.to}) {
    if (!dictionary_.is_common(end)) puzzle.named.push_back(end);
  }
  add_style(puzzle, sources(), random);
  return puzzle;
}

Ladder Candidate::respelled(Ladder ladder) const {
  for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung)
    ladder[rung] = brief_.spelling(ladder[rung], dictionary_);
  return ladder;
}

std::string Candidate::written(const Ladder& ladder) const {
  return mention(state_, ladder, " → ");
}

std::string_view Candidate::rung_fault(const std::string& word) const {
  if (dictionary_.is_offensive(word)) return "is offensive";
  if (is_unfit(flavour_of(state_, word))) return "is kept out of puzzles";
  return dictionary_.is_common(word) ? brief_.style_fault(word, dictionary_, own_)
                                     : "is not common";
}

bool Candidate::is_weak(const std::string& word) const {
  return is_unwelcome(flavour_of(state_, word));
}

}  // namespace wordladder::detail
