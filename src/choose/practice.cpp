#include "choose/practice.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "choose/chain_search.hpp"
#include "dictionary/tact.hpp"
#include "pack/styles.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

constexpr int for_a_word_still_to_use = -60;
constexpr int for_each_step = -10;  // So a longer ladder wins, unless it needs a hard word.
constexpr std::size_t most_openings = 6;
constexpr std::uint64_t patience_with_a_word = 100'000;

class Practice {
 public:
  Practice(const Brief& brief, Dictionary dictionary, Random& random)
      : brief_(brief), dictionary_(std::move(dictionary)), random_(random) {
    for (const std::string& word : brief.practice) {
      ChainSearch& search = search_for(word);
      search.add_cost(search.node_of(word), for_a_word_still_to_use);
      unused_.insert(word);
    }
  }

  [[nodiscard]] bool is_unused(const std::string& word) const { return unused_.contains(word); }

  // As long as the brief asks, or else as long as it can be. Empty if there is none.
  Ladder take_chain_with(const std::string& word) {
    ChainSearch& search = search_for(word);
    const std::size_t fewest = brief_.options.style == Style::scramble ? least_scrambled_steps : 1;
    std::optional<Chain> best;
    for (std::size_t steps = brief_.max_steps;
         steps >= (best ? brief_.min_steps : fewest) && steps > 0; --steps) {
      std::optional<Chain> chain = chain_through(search, search.node_of(word), steps);
      if (chain) chain->cost += for_each_step * static_cast<int>(steps);
      if (chain && (!best || chain->cost < best->cost)) best = chain;
    }
    if (!best) return {};
    search.note_use(*best);
    Ladder ladder = search.ladder_of(*best);
    for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
      if (unused_.erase(ladder[rung]) > 0)
        search.add_cost(best->nodes[rung], -for_a_word_still_to_use);
    }
    pairs_.emplace(&search, std::minmax(best->nodes.front(), best->nodes.back()));
    return ladder;
  }

 private:
  ChainSearch& search_for(const std::string& word) {
    const DictionaryState& state = state_of(dictionary_);
    const std::size_t length = state.parse(word).size();
    return searches_.try_emplace(state.scope_of(length), brief_, dictionary_, length, random_)
        .first->second;
  }

  // A rung is the better place for a word, as the pupil then writes it.
  std::optional<Chain> chain_through(ChainSearch& search, Node node, std::size_t steps) {
    const auto is_fit_end = [&](Node end) {
      return search.can_be_rung(end) && !needs_naming_as_end(search.flavour(end));
    };
    const auto find = [&](std::vector<Node> opening) {
      const Node start = opening[0];
      const auto may_end = [&](Node end) {
        return is_fit_end(end) && !pair_badly(search.flavour(start), search.flavour(end), false) &&
               !pairs_.contains({&search, std::minmax(start, end)});
      };
      return search.find({std::move(opening), steps, may_end, {}, patience_with_a_word});
    };
    std::vector<std::pair<int, Node>> before;
    search.graph().links().for_each_neighbor(node, [&](Node start) {
      if (steps > 1 && search.can_be_rung(node) && is_fit_end(start))
        before.emplace_back(search.cost(start), start);
    });
    std::ranges::sort(before);
    before.resize(std::min(before.size(), most_openings));
    std::optional<Chain> best;
    for (const auto& [cost, start] : before) {
      const std::optional<Chain> chain = find({start, node});
      if (chain && (!best || chain->cost < best->cost)) best = chain;
    }
    return best ? best : find({node});
  }

  const Brief& brief_;
  Dictionary dictionary_;
  Random& random_;
  std::map<Scope, ChainSearch> searches_;
  std::set<std::string> unused_;
  std::set<std::pair<const ChainSearch*, std::pair<Node, Node>>> pairs_;
};

std::string all_quoted(std::vector<std::string> words) {
  for (std::string& word : words) word = quote(word);
  return listed(words, "and");
}

// Empty if the moves change lengths already, or that would gain nothing.
std::string gain_of_more_moves(const Brief& brief, std::vector<std::string> stranded) {
  if (brief.state.moves().changes_length()) return {};
  DictionaryOptions options = brief.dictionary.options();
  options.moves.insert_delete = true;
  Random unused(0);
  Practice wider(brief, brief.dictionary.with(options), unused);
  std::erase_if(stranded, [&](const std::string& word) {
    return wider.is_unused(word) && wider.take_chain_with(word).empty();
  });
  if (stranded.empty()) return {};
  return formatted("adding and removing {}s would bring in {}", brief.state.moves().unit(),
                   all_quoted(stranded)) +
         advice({"give " + option("moves", join(move_names(options.moves), ","))});
}

}  // namespace

std::vector<Ladder> practice_chains(const Brief& brief, Random& random, Job& job,
                                    Sentences& notes) {
  const std::size_t count = brief.options.count;
  Practice practice(brief, brief.dictionary, random);
  std::vector<Ladder> chains;
  std::vector<std::string> usable;
  std::vector<std::string> stranded;
  std::vector<std::string> over;
  job.begin("making chains", brief.practice.size());
  for (const std::string& word : brief.practice) {
    job.advance(1);
    if (practice.is_unused(word) && chains.size() < count) {
      if (const Ladder chain = practice.take_chain_with(word); !chain.empty())
        chains.push_back(chain);
      (practice.is_unused(word) ? stranded : usable).push_back(word);
    } else {
      (practice.is_unused(word) ? over : usable).push_back(word);
    }
  }
  // Further puzzles go round the words again.
  while (count != every_pair && chains.size() < count && !usable.empty()) {
    std::erase_if(usable, [&](const std::string& word) {
      job.advance();
      const Ladder chain = chains.size() < count ? practice.take_chain_with(word) : Ladder();
      if (!chain.empty()) chains.push_back(chain);
      return chain.empty();
    });
  }

  std::erase_if(stranded, [&](const std::string& word) { return !practice.is_unused(word); });
  const auto note = [&](const std::string& text) {
    if (!text.empty()) notes.push_back(placed({brief.options.practice->name}, text));
  };
  if (!over.empty()) note(formatted("{} leaves out {}", option("count"), all_quoted(over)));
  const auto too_short = std::ranges::count_if(
      chains, [&](const Ladder& chain) { return chain.size() <= brief.options.chain; });
  if (too_short > 0) {
    note(formatted("the words allow fewer steps than {} asks in {}", option("chain"),
                   counted(static_cast<std::size_t>(too_short), "ladder")));
  }
  if (stranded.empty()) return chains;
  note("no ladder of common words could use " + all_quoted(stranded));
  note(gain_of_more_moves(brief, stranded));
  return chains;
}

}  // namespace wordladder::detail
