#include "puzzle/setter.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "dictionary/tact.hpp"
#include "puzzle/styles.hpp"
#include "puzzle/taste.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

std::span<const std::string> between_ends(const Ladder& ladder) {
  return std::span(ladder).subspan(1, ladder.size() - 2);
}

}  // namespace

Setter::Setter(const Brief& brief, Random& random)
    : brief_(brief), random_(random), searcher_(brief.dictionary, brief.options.progress) {
  if (brief.pairs.empty()) return;
  for (const Couple& pair : brief.excluded) {
    const Key key = used_pairs_.emplace(key_of(pair), pair.place).first->first;
    if (brief.options.reuse_ends) continue;
    for (const std::u32string& end : {key.first, key.second})
      excluded_ends_.emplace(end, pair.place);
  }
}

Setter::Key Setter::key_of(const Couple& pair) const {
  return std::minmax(brief_.state.parse(pair.first).folded(),
                     brief_.state.parse(pair.second).folded());
}

std::string Setter::end_fault(const std::string& word) const {
  const Word parsed = brief_.state.parse(word);
  if (!brief_.dictionary.rarity(word)) return std::string(brief_.state.absence_of(parsed));
  if (const auto used = excluded_ends_.find(parsed.folded()); used != excluded_ends_.end()) {
    return formatted("is an end in {}", escape::terminal(used->second.file)) +
           advice({"give " + option("reuse_ends")});
  }
  if (!brief_.lengths.empty() && !std::ranges::binary_search(brief_.lengths, parsed.size()))
    return formatted("is not of this {}", option("length"));
  return std::string(brief_.style_fault(word));
}

Setter::Outcome Setter::set_own(const Couple& pair) {
  const Key key = key_of(pair);
  if (key.first == key.second) return "its ends are one word";
  if (const auto used = used_pairs_.find(key); used != used_pairs_.end()) {
    return formatted("line {} of {} has the same two ends", used->second.line,
                     escape::terminal(used->second.file));
  }
  for (const std::string& end : {pair.first, pair.second}) {
    if (const std::string fault = end_fault(end); !fault.empty())
      return formatted("{} {}", quote(end), fault);
  }
  Outcome outcome = set(pair.first, pair.second);
  if (std::holds_alternative<Puzzle>(outcome)) used_pairs_.emplace(key, pair.place);
  return outcome;
}

std::string Setter::written(const Ladder& ladder) const {
  return mention(brief_.state, ladder, " → ");
}

std::string Setter::shape_fault(const ShortestLadders& ladders) const {
  const Solution& best = ladders.best();
  if (!best) return "no ladder joins them";
  const std::size_t par = best.length() - 1;
  if (par < brief_.min_par || par > brief_.options.max_par) {
    const bool asked = par < brief_.options.min_par || par > brief_.options.max_par;
    return formatted("its par of {} is {}: {}", par,
                     asked ? "outside " + option("par") : "too low to scramble",
                     written(best.ladder));
  }
  if (!brief_.options.unique || ladders.count() == "1") return {};
  LadderRange all = ladders.all();
  const std::string first = written(*all.next());
  return formatted("it has {} shortest ladders, such as {} and {}", ladders.count(), first,
                   written(*all.next()));
}

std::string_view Setter::rung_fault(const std::string& word) const {
  if (brief_.dictionary.is_offensive(word)) return "is offensive";
  if (is_unfit(flavour_of(brief_.state, word))) return "is kept out of puzzles";
  return brief_.dictionary.is_common(word) ? brief_.style_fault(word) : "is not common";
}

// Empty if none is fair.
Ladder Setter::solution_among(const ShortestLadders& ladders) const {
  const auto is_fit = [&](const std::string& word) { return rung_fault(word).empty(); };
  if (std::ranges::all_of(between_ends(ladders.best().ladder), is_fit))
    return ladders.best().ladder;
  return Layers(brief_.state, ladders)
      .cheapest([&](std::size_t /*rung*/, const Word& passed) -> std::optional<std::uint64_t> {
        const std::string& word = passed.spelling();
        if (!rung_fault(word).empty()) return {};
        return brief_.dictionary.rarity(word).value_or(0);
      });
}

std::string Setter::spoiler(const Ladder& best) const {
  std::vector<std::string> faults;
  for (const std::string& word : between_ends(best)) {
    const std::string_view fault = rung_fault(word);
    if (!fault.empty()) faults.push_back(formatted("{} {}", mention(brief_.state, word), fault));
  }
  return formatted("the best of its shortest ladders is {}, where {}", written(best),
                   listed(faults, "and"));
}

Setter::Outcome Setter::set(const std::string& from, const std::string& to) {
  const ShortestLadders ladders = searcher_.shortest_ladders(from, to);
  if (std::string fault = shape_fault(ladders); !fault.empty()) return fault;
  const Ladder solution = solution_among(ladders);
  if (solution.empty()) return spoiler(ladders.best().ladder);

  const DictionaryState& state = brief_.state;
  const Editions& editions = state.lexicon()->editions();
  Puzzle puzzle{.from = solution.front(),
                .to = solution.back(),
                .moves = state.options().moves,
                .par = solution.size() - 1,
                .solution = solution,
                .count = ladders.count(),
                .difficulty = difficulty_of(state, ladders, solution),
                .list = editions.empty() ? "" : edition_name(editions.newest()),
                .only = state.options().only,
                .letters = state.options().letters};
  for (const std::string& end : {puzzle.from, puzzle.to}) {
    if (!brief_.dictionary.is_common(end)) puzzle.named.push_back(end);
  }
  if (brief_.needs_clues()) {
    for (const std::string& word : solution) puzzle.clues.emplace_back(brief_.clue(word));
  }
  if (brief_.options.style == Style::scramble) puzzle.scrambled = shuffled_rungs(solution, random_);
  if (brief_.options.style == Style::reveal)
    puzzle.rungs = reveal(state, Layers(state, ladders), solution, random_);
  return puzzle;
}

}  // namespace wordladder::detail
