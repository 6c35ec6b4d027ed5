#pragma once

#include <algorithm>
#include <variant>
#include <wordladder/text.hpp>

#include "choose/brief.hpp"
#include "dictionary/tact.hpp"
#include "pack/difficulty.hpp"
#include "pack/layers.hpp"
#include "pack/rules.hpp"
#include "pack/styles.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

// The ladders between two ends, and what a brief makes of them.
class Candidate {
 public:
  // Or why there can be none.
  using Outcome = std::variant<Puzzle, std::string>;

  // `own` has the ends, and whatever else the setter gave.
  Candidate(const Brief& brief, Searcher& searcher, const Puzzle& own)
      : brief_(brief),
        dictionary_(searcher.dictionary()),
        state_(state_of(dictionary_)),
        own_(own),
        ladders_(searcher.shortest_ladders(own.from, own.to)) {}

  [[nodiscard]] std::size_t par() const { return ladders_.best().length() - 1; }

  [[nodiscard]] std::size_t least_steps() const {
    return brief_.options.style == Style::scramble ? least_scrambled_steps : 1;
  }

  // Of a ladder that has this many steps, or 0 for par.
  [[nodiscard]] std::string shape_fault(std::size_t steps = 0) const {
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

  // Empty if the words between its ends are all fit for a puzzle.
  [[nodiscard]] std::string why_unfair(const Ladder& ladder) const {
    std::vector<std::string> faults;
    for (const std::string& word : std::span(ladder).subspan(1, ladder.size() - 2)) {
      const std::string_view fault = rung_fault(word);
      if (!fault.empty()) faults.push_back(formatted("{} {}", mention(state_, word), fault));
    }
    return listed(faults, "and");
  }

  [[nodiscard]] Outcome with_best_solution(Random& random) const {
    const Ladder& best = ladders_.best().ladder;
    const std::string unfair = why_unfair(best);
    if (unfair.empty()) return with_solution(best, random);
    const auto cost = [&](std::size_t /*rung*/, const Word& word) -> std::optional<std::uint64_t> {
      if (!rung_fault(word.spelling()).empty()) return {};
      return dictionary_.rarity(word.spelling()).value_or(0);
    };
    const Ladder fair = Layers(state_, ladders_).cheapest(cost);
    if (!fair.empty()) return with_solution(fair, random);
    return formatted("the best of its shortest ladders is {}, where {}", written(best), unfair);
  }

  [[nodiscard]] Puzzle with_solution(const Ladder& solution, Random& random) const {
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
    add_style(puzzle, {dictionary_, &ladders_, brief_.clues, own_}, random);
    return puzzle;
  }

 private:
  [[nodiscard]] std::string written(const Ladder& ladder) const {
    return mention(state_, ladder, " → ");
  }

  [[nodiscard]] std::string_view rung_fault(const std::string& word) const {
    if (dictionary_.is_offensive(word)) return "is offensive";
    if (is_unfit(flavour_of(state_, word))) return "is kept out of puzzles";
    return dictionary_.is_common(word) ? brief_.style_fault(word, dictionary_, own_)
                                       : "is not common";
  }

  const Brief& brief_;
  const Dictionary& dictionary_;
  const DictionaryState& state_;
  const Puzzle& own_;
  ShortestLadders ladders_;
};

}  // namespace wordladder::detail
