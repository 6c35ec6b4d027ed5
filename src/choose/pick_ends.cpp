// Each length and par takes its turn, so they spread evenly, and one drops out only when the list
// has no more of it. There are up to three rounds of turns, each less fussy than the last.

#include "choose/pick_ends.hpp"

#include <algorithm>
#include <deque>

namespace wordladder::detail {
namespace {

// Each length starts at another par, so that any run of turns is even in both.
std::vector<EndPicker::Turn> interleaved_turns(std::deque<EndPicker>& pickers) {
  std::vector<std::pair<std::size_t, EndPicker::Turn>> ranked;
  for (std::size_t index = 0; index < pickers.size(); ++index) {
    std::vector<EndPicker::Turn> turns = pickers[index].turns();
    for (std::size_t rank = 0; rank < turns.size(); ++rank)
      ranked.emplace_back(rank, std::move(turns[(rank + index) % turns.size()]));
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
  std::vector<EndPicker::Turn> all;
  all.reserve(ranked.size());
  for (auto& each : ranked) all.push_back(std::move(each.second));
  return all;
}

// Returns how many puzzles are still wanted.
std::size_t take_turns(std::vector<EndPicker::Turn> turns, std::size_t wanted, Patience& patience) {
  patience.share_among(turns.size());
  while (!turns.empty() && wanted > 0) {
    std::vector<EndPicker::Turn> alive;
    const Round round = std::ranges::min_element(turns, {}, &EndPicker::Turn::round)->round;
    for (EndPicker::Turn& turn : turns) {
      if (wanted == 0) break;
      const bool is_due = turn.round == round;
      const bool took = is_due && turn.picker->take(turn);
      wanted -= took ? 1 : 0;
      if (!is_due || took || turn.picker->relax(turn))
        alive.push_back(std::move(turn));
      else
        patience.close(turn.account);
    }
    turns = std::move(alive);
  }
  return wanted;
}

}  // namespace

PickedEnds pick_ends(const Brief& brief, std::uint64_t most_work, Random& random, Job& job) {
  job.begin("linking words", 0);
  // An end that the setter names may be any word, so the graph must have it.
  std::optional<DictionaryState> with_anchor;
  if (!brief.anchor.empty() && !brief.dictionary.contains(brief.anchor))
    with_anchor.emplace(brief.state.lexicon(), brief.state.options(), brief.anchor);
  const DictionaryState& state = with_anchor ? *with_anchor : brief.state;
  Setter setter(brief, random);
  Patience patience(most_work);
  std::deque<EndPicker> pickers;
  for (const std::size_t length : brief.lengths) {
    const Graph& graph = state.graph(state.scope_of(length), job);
    pickers.emplace_back(brief, graph, length, patience, setter, random, job);
  }

  std::size_t wanted = brief.options.count;
  job.begin("choosing puzzles", wanted);
  std::vector<EndPicker::Turn> turns = interleaved_turns(pickers);
  // With fewer puzzles than turns, chance decides which they get.
  if (brief.anchor.empty() && wanted < turns.size()) random.shuffle(turns);
  std::size_t most = 0;
  for (const EndPicker& picker : pickers) most += picker.most_puzzles();
  if (wanted > most) patience.lose_hope();
  wanted = take_turns(std::move(turns), wanted, patience);

  PickedEnds all;
  for (EndPicker& picker : pickers) {
    PickedEnds& own = picker.picked();
    const std::size_t before = own.puzzles.size();
    if (wanted > 0) picker.complete_by_matching(wanted);
    wanted -= own.puzzles.size() - before;
    std::ranges::move(own.puzzles, std::back_inserter(all.puzzles));
    all.gave_up = all.gave_up || own.gave_up;
  }
  return all;
}

}  // namespace wordladder::detail
