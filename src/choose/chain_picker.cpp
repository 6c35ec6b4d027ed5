#include "choose/chain_picker.hpp"

#include <algorithm>
#include <deque>
#include <list>

#include "choose/chain_search.hpp"
#include "choose/end_rules.hpp"

namespace wordladder::detail {
namespace {

// In links read: for one start, and for all those that fail in a row.
constexpr std::uint64_t patience_with_a_start = 200'000;
constexpr std::uint64_t patience_with_a_pack = 10'000'000;
constexpr int most_starts_compared = 3;

// The chains whose ends have one length.
class ChainSource {
 public:
  ChainSource(const Brief& brief, std::size_t length, Random& random)
      : brief_(brief),
        search_(brief, brief.dictionary, length, random),
        fair_(brief.state, search_.graph(), {length, 1, 1, false}),
        rules_(brief, search_.graph(), fair_) {
    std::vector<std::pair<int, Node>> ranked;
    for (Node node = 0; node < search_.graph().size(); ++node) {
      if (!fair_.can_be_end(node) || search_.graph().links().degree(node) == 0) continue;
      const bool lacks_focus = !brief.options.focus.empty() && !search_.is_in_focus(node);
      ranked.emplace_back(search_.cost(node) + (lacks_focus ? 20 : 0), node);
      if (!brief.themes.empty()) themed_.push_back(node);
    }
    random.shuffle(ranked);
    std::ranges::stable_sort(ranked, {}, [&](const auto& each) {
      return std::pair(rules_.uses(each.second), each.first / 8);
    });
    if (!brief.anchor.empty()) ranked = {{0, search_.node_of(brief.anchor)}};
    for (const auto& [cost, node] : ranked) starts_.push_back(node);
    std::erase(starts_, no_node);
  }

  // With these steps if it can, and else with the fewest that the brief allows.
  std::optional<PickedChain> next(std::size_t steps, std::uint64_t patience, Job& job) {
    const bool is_anchored = !brief_.anchor.empty();
    std::optional<Chain> best;
    int found = 0;
    // A start in a poor corner of the graph gives way to another, and waits at the back.
    for (const std::uint64_t deadline = search_.work() + patience;
         !starts_.empty() && search_.work() < deadline && found < most_starts_compared &&
         !(best && ChainSearch::is_easy(*best));
         starts_.pop_front()) {
      job.advance();
      const Node start = starts_.front();
      const auto chain = is_anchored || is_free(start) ? chain_from(start, steps) : std::nullopt;
      if (!chain) continue;
      starts_.push_back(start);
      ++found;
      if (!best || chain->cost < best->cost) best = chain;
    }
    if (!best) return {};
    search_.note_use(*best);
    const Ends ends = rules_.ends(best->nodes.front(), best->nodes.back());
    rules_.note_use(best->nodes.front(), best->nodes.back());
    Ladder ladder = search_.ladder_of(*best);
    if (ladder[0] != ends.from) std::ranges::reverse(ladder);
    return PickedChain{std::move(ladder), ends.theme};
  }

 private:
  [[nodiscard]] bool is_free(Node end) const {
    return brief_.options.reuse_ends || rules_.uses(end) == 0;
  }

  std::optional<Chain> chain_from(Node start, std::size_t steps) {
    const auto may_end = [&](Node end) {
      return end != start && fair_.can_be_end(end) && is_free(end) && rules_.may_pair(start, end);
    };
    // A theme has few ends, so the search must know its way to them.
    std::vector<Node> ends;
    std::ranges::copy_if(themed_, std::back_inserter(ends), may_end);
    if (!brief_.themes.empty() && ends.empty()) return {};
    const auto distances = ends.empty() ? std::vector<std::uint32_t>() : search_.distances_to(ends);
    const std::uint64_t patience = patience_with_a_start * (brief_.anchor.empty() ? 1 : 10);
    ChainSearch::Plan plan{{start}, steps, may_end, distances, patience};
    std::optional<Chain> chain = search_.find(plan);
    const std::uint64_t deadline = search_.work() + 4 * patience;
    for (plan.steps = brief_.min_steps;
         !chain && plan.steps <= brief_.max_steps && search_.work() < deadline; ++plan.steps) {
      if (plan.steps != steps) chain = search_.find(plan);
    }
    return chain;
  }

  const Brief& brief_;
  ChainSearch search_;
  FairPairs fair_;  // For its roles alone.
  EndRules rules_;
  std::vector<Node> themed_;
  std::deque<Node> starts_;
};

}  // namespace

std::vector<PickedChain> pick_chains(const Brief& brief, Random& random, Job& job) {
  std::list<ChainSource> sources;
  for (const std::size_t length : brief.lengths) {
    if (brief.state.lexicon()->entry_count(length) > 0) sources.emplace_back(brief, length, random);
  }
  const std::uint64_t patience = patience_with_a_pack / std::max<std::size_t>(sources.size(), 1);
  const std::size_t choices = brief.max_steps - brief.min_steps + 1;
  const std::size_t first_choice = random.below(choices);
  std::vector<PickedChain> chains;
  job.begin("making chains", brief.options.count);
  while (!sources.empty() && chains.size() < brief.options.count) {
    const std::size_t steps = brief.min_steps + (first_choice + chains.size()) % choices;
    if (std::optional<PickedChain> chain = sources.front().next(steps, patience, job)) {
      chains.push_back(*std::move(chain));
      sources.splice(sources.end(), sources, sources.begin());
      job.advance(1);
    } else {
      sources.pop_front();
    }
  }
  return chains;
}

}  // namespace wordladder::detail
