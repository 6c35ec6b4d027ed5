// Depth-first search that tries the cheapest step first, with a little chance in each cost. Given
// the patience, it tries every chain. Finding a long path is NP-hard, hence that bound.

#include "choose/chain_search.hpp"

#include <algorithm>

#include "choose/taste.hpp"
#include "dictionary/tact.hpp"
#include "english/phonics.hpp"

namespace wordladder::detail {
namespace {

// What a chain would rather not have.
constexpr int for_a_hard_word = 24;
constexpr int for_a_grave_word = 60;
constexpr int for_a_bad_pair = 60;
constexpr int for_a_rare_spelling = 8;
constexpr int for_no_clue = 8;
constexpr int for_each_earlier_use = 4;
constexpr int for_each_change_in_its_place = 3;
constexpr int for_each_letter_astray = 6;  // Beyond one more or less than the start has.
constexpr int for_lagging_in_focus = 14;
constexpr std::uint64_t most_chance = 6;

constexpr int tries = 8;

// Rungs are common anyway, and an end that `only` leaves out needs its links.
Dictionary without_only(const Dictionary& dictionary) {
  if (dictionary.options().only == Only::any) return dictionary;
  DictionaryOptions options = dictionary.options();
  options.only = Only::any;
  return dictionary.with(std::move(options));
}

}  // namespace

ChainSearch::ChainSearch(const Brief& brief, Dictionary dictionary, std::size_t length,
                         Random& random, Puzzle own)
    : brief_(brief),
      given_(std::move(dictionary)),
      dictionary_(without_only(given_)),
      state_(state_of(dictionary_)),
      graph_(state_.graph(state_.scope_of(length), brief.options.progress)),
      random_(random),
      own_(std::move(own)),
      focus_(brief.focus_under(state_)),
      facts_(graph_.size()),
      shortcuts_(graph_.size()) {}

Node ChainSearch::node_of(const std::string& word) const {
  return graph_.words().find(state_.parse(word));
}

Ladder ChainSearch::ladder_of(const Chain& chain) const {
  Ladder ladder;
  for (const Node node : chain.nodes)
    ladder.push_back(brief_.spelling(graph_.words().spelling(node), dictionary_));
  return ladder;
}

ChainSearch::Facts& ChainSearch::facts(Node node) {
  Facts& known = facts_[node];
  if (std::exchange(known.is_known, true)) return known;
  const std::string word = brief_.spelling(graph_.words().spelling(node), dictionary_);
  const Grade grade = state_.grades().of(graph_.words(), node);
  known.flavour = flavour_of(state_, graph_.words(), node);
  known.is_rung = grade.common && !is_unwelcome(known.flavour) &&
                  brief_.style_fault(word, dictionary_, own_).empty();
  const Word letters = state_.parse(word);
  const Sounds* const sounds = state_.lexicon()->sounds();
  for (std::size_t i = 0; sounds != nullptr && i < letters.size(); ++i) {
    if (std::ranges::binary_search(focus_, letters[i], std::less{}))
      known.is_in_focus = true;
    else if (sounds->is_rare(letters[i]))
      known.cost += for_a_rare_spelling;
  }
  if (!known.is_rung) return known;

  known.cost += static_cast<int>(inflection_dullness(state_, word));
  if (!state_.is_english())
    known.cost += grade.rarity;
  else if (!is_for_the_young(word))
    known.cost += for_a_hard_word + grade.rarity / 5;
  if (needs_naming_as_end(known.flavour)) known.cost += for_a_grave_word;
  if (brief_.options.style == Style::changes && brief_.clues.of(dictionary_, word, own_).empty())
    known.cost += for_no_clue;
  return known;
}

bool ChainSearch::is_easy(const Chain& chain) {
  return chain.cost < for_a_hard_word / 2 * static_cast<int>(chain.nodes.size());
}

void ChainSearch::note_use(const Chain& chain) {
  // Short of a hard word, so that a long pack stays easy.
  for (const Node node : chain.nodes)
    add_cost(node,
             cost(node) < for_a_hard_word - 2 * for_each_earlier_use ? for_each_earlier_use : 0);
}

std::size_t ChainSearch::length_of(Node node) const {
  return graph_.words().part_of(node).table->length();
}

std::size_t ChainSearch::place_of_change(Node a, Node b) const {
  const WordSet::Part& part = graph_.words().part_of(a);
  if (&part != &graph_.words().part_of(b)) return no_place;
  std::size_t place = no_place;
  for (std::size_t i = 0; i < part.table->length(); ++i) {
    if (part.table->code_at(a - part.first, i) == part.table->code_at(b - part.first, i)) continue;
    if (place != no_place) return no_place;
    place = i;
  }
  return place;
}

// If one step could stand for the two, the second has undone the first. But any two anagrams are
// a step apart, so that is no sign.
bool ChainSearch::undoes_last_step(Node next, std::size_t place) const {
  if (place != no_place && place == path_.back().place) return true;
  if (shortcuts_[next] != turn_) return false;
  const auto word = [&](Node node) { return state_.parse(graph_.words().spelling(node)); };
  return !state_.options().moves.anagram ||
         !anagram_rule.is_step(word(path_[path_.size() - 2].node), word(next));
}

int ChainSearch::cost_of_step(const Plan& plan, Node next, std::size_t place) {
  const auto [shorter, longer] = std::minmax({length_of(next), length_of(plan.opening[0])});
  int total =
      cost(next) + for_each_letter_astray * std::max(static_cast<int>(longer - shorter) - 1, 0);
  total += for_each_change_in_its_place *
           static_cast<int>(std::count_if(path_.begin() + 1, path_.end(),
                                          [&](const Step& step) { return step.place == place; }));
  if (pair_badly(flavour(path_.back().node), flavour(next), true)) total += for_a_bad_pair;
  if (!focus_.empty() && !is_in_focus(next) && 3 * in_focus_ < 2 * (path_.size() + 1))
    total += for_lagging_in_focus;
  return total;
}

std::vector<ChainSearch::Step> ChainSearch::next_steps(const Plan& plan) {
  ++turn_;
  if (path_.size() > 1) {
    graph_.links().for_each_neighbor(path_[path_.size() - 2].node,
                                     [&](Node node) { shortcuts_[node] = turn_; });
  }
  const std::size_t left = plan.steps - path_.size();  // After the next.
  std::vector<Step> steps;
  graph_.links().for_each_neighbor(path_.back().node, [&](Node next) {
    ++work_;
    if (!plan.distances.empty() && plan.distances[next] > left) return;
    if (next == plan.goal && left > 0) return;
    if (facts(next).is_on_path || !(left == 0 ? plan.may_end(next) : can_be_rung(next))) return;
    if (!focus_.empty() && 2 * (in_focus_ + (is_in_focus(next) ? 1 : 0) + left) <= plan.steps)
      return;
    const std::size_t place = place_of_change(path_.back().node, next);
    if (undoes_last_step(next, place)) return;
    const auto chance = static_cast<int>(random_.below(most_chance));
    steps.push_back({cost_of_step(plan, next, place) + chance, next, place});
  });
  std::ranges::sort(steps);
  return steps;
}

void ChainSearch::push(Step step) {
  facts(step.node).is_on_path = true;
  in_focus_ += is_in_focus(step.node) ? 1U : 0U;
  path_.push_back(step);
}

void ChainSearch::pop() {
  facts(path_.back().node).is_on_path = false;
  in_focus_ -= is_in_focus(path_.back().node) ? 1U : 0U;
  path_.pop_back();
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than most_chain_steps.
bool ChainSearch::extend(const Plan& plan, std::uint64_t deadline) {
  if (path_.size() > plan.steps) return focus_.empty() || 2 * in_focus_ >= path_.size();
  for (const Step& step : next_steps(plan)) {
    if (work_ > deadline) return false;
    push(step);
    if (extend(plan, deadline)) return true;
    pop();
  }
  return false;
}

std::optional<Chain> ChainSearch::find(const Plan& plan) {
  std::optional<Chain> best;
  // A fresh start gets out of a barren corner sooner than going on does, so the early tries are
  // short. Only the last has all the patience.
  for (int attempt = 1; attempt <= tries; ++attempt) {
    for (const Node node : plan.opening)
      push({cost(node), node, path_.empty() ? no_place : place_of_change(path_.back().node, node)});
    const bool is_last_hope = attempt == tries && !best;
    const std::uint64_t deadline = work_ + plan.patience / (is_last_hope ? 1 : 4 * tries);
    const bool is_found = extend(plan, deadline);
    Chain chain;
    for (const Step& step : path_) {
      chain.nodes.push_back(step.node);
      chain.cost += step.cost;
    }
    while (!path_.empty()) pop();
    if (is_found && (!best || chain.cost < best->cost)) best = std::move(chain);
    if (!is_found && work_ <= deadline) return {};
  }
  has_given_up_ = has_given_up_ || !best;
  return best;
}

std::vector<std::uint32_t> ChainSearch::distances_to(std::span<const Node> ends) {
  std::vector<std::uint32_t> distances(graph_.size(), far);
  std::vector<bool> entered(graph_.links().hub_count());
  std::vector<Node> queue(ends.begin(), ends.end());
  for (const Node end : ends) distances[end] = 0;
  for (std::size_t at = 0; at < queue.size(); ++at) {
    const std::uint32_t steps = distances[queue[at]] + 1;
    const auto enter = [&](Hub hub) { return !entered[hub] && (entered[hub] = true); };
    graph_.links().for_each_neighbor(queue[at], enter, [&](Node next) {
      ++work_;
      if (distances[next] != far) return;
      distances[next] = steps;
      if (can_be_rung(next)) queue.push_back(next);
    });
  }
  return distances;
}

std::optional<Chain> ChainSearch::between(Node from, Node to, std::size_t least_steps,
                                          std::size_t most_steps) {
  constexpr std::uint64_t patience = 2'000'000;
  has_given_up_ = false;
  if (from == no_node || to == no_node) return {};
  const std::vector<std::uint32_t> distances = distances_to({&to, 1});
  const std::uint64_t deadline = work_ + 4 * patience;
  for (std::size_t steps = std::max<std::size_t>(least_steps, distances[from]);
       steps <= most_steps && work_ < deadline; ++steps) {
    const auto is_goal = [&](Node node) { return node == to; };
    if (auto chain = find({{from}, steps, is_goal, distances, patience, to})) return chain;
  }
  return {};
}

}  // namespace wordladder::detail
