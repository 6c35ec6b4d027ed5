// The pars take turns, so they spread evenly, and a par drops out only when the list has no more
// of it. Each turn takes the next unused start and its least dull partner. If that falls short,
// a maximum matching settles whether the request can be met at all.

#include "puzzle/end_picker.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include "puzzle/matching.hpp"
#include "puzzle/start_screen.hpp"
#include "puzzle/taste.hpp"

namespace wordladder::detail {
namespace {

constexpr std::uint64_t searches_per_puzzle = 4;
constexpr std::size_t most_pairs_held = std::size_t{1} << 24U;

class EndPicker {
 public:
  EndPicker(const DictionaryState& dictionary, const Graph& graph, const FairPairs::Rules& rules,
            std::size_t count, std::uint64_t patience, Random& random, Job& job)
      : graph_(graph),
        rules_(rules),
        count_(count),
        patience_(patience),
        random_(random),
        job_(job),
        fair_(dictionary, graph, rules),
        screen_(graph.links(), fair_),
        taste_(dictionary, graph),
        mates_(graph.size(), no_node) {}

  PickedEnds toward(Node goal) {
    std::vector<FairPairs::Partner> partners;
    for (const FairPairs::Partner& partner : fair_.partners(goal)) partners.push_back(partner);
    random_.shuffle(partners);
    std::map<std::uint32_t, std::vector<std::pair<unsigned, Node>>, std::greater<>> by_par;
    for (const FairPairs::Partner& partner : partners) {
      by_par[partner.par].emplace_back(score(partner.node), partner.node);
    }
    for (auto& [par, starts] : by_par)
      std::ranges::stable_sort(starts, {}, &std::pair<unsigned, Node>::first);

    for (std::size_t round = 0; picked_.pairs.size() < std::min(count_, partners.size()); ++round) {
      for (const auto& [par, starts] : by_par) {
        if (round < starts.size() && !full())
          picked_.pairs.emplace_back(starts[round].second, goal);
      }
    }
    return std::move(picked_);
  }

  PickedEnds freely() {
    order_starts();
    std::vector<Turn> turns;
    for (std::size_t par = rules_.max_par; par >= rules_.min_par; --par) turns.push_back({par});
    // With fewer puzzles than pars, chance decides which pars they get.
    if (count_ < turns.size()) random_.shuffle(turns);
    while (!turns.empty() && !full() && !picked_.gave_up) {
      std::vector<Turn> alive;
      for (Turn& turn : turns) {
        if (!full() && take(turn)) alive.push_back(std::move(turn));
      }
      turns = std::move(alive);
    }
    if (!full() && !picked_.gave_up) complete_by_matching();
    return std::move(picked_);
  }

 private:
  struct Turn {
    std::size_t par;
    std::size_t next_start = 0;
    bool takes_plurals = false;          // Only once the par has run out of other ends.
    bool scarce = false;                 // Once a start has had no partner, the rest are screened.
    std::vector<std::size_t> waiting{};  // Places in starts_, the next at the back.
  };

  [[nodiscard]] bool full() const { return picked_.pairs.size() == count_; }

  // A little chance keeps a pack from being all of one kind.
  unsigned score(Node partner) {
    return 16 * taste_.dullness(fair_, partner) + static_cast<unsigned>(random_.below(48));
  }

  void order_starts() {
    std::vector<Node> ends;
    for (Node node = 0; node < graph_.size(); ++node) {
      if (fair_.can_be_end(node) && graph_.links().degree(node) > 0) ends.push_back(node);
    }
    random_.shuffle(ends);
    std::ranges::stable_sort(ends, {}, [&](Node node) { return taste_.dullness(node); });
    starts_ = std::move(ends);
    highest_pars_.assign(starts_.size(), std::numeric_limits<std::uint32_t>::max());
  }

  bool out_of_work() {
    job_.advance();
    const std::uint64_t earned =
        searches_per_puzzle * picked_.pairs.size() * graph_.links().entries();
    picked_.gave_up = picked_.gave_up || fair_.work() + screen_.work() > patience_ + earned;
    return picked_.gave_up;
  }

  bool take(Turn& turn) {
    if (take_next(turn)) return true;
    if (turn.takes_plurals || picked_.gave_up) return false;
    turn = {.par = turn.par, .takes_plurals = true, .scarce = true};
    return take_next(turn);
  }

  [[nodiscard]] bool is_free(const Turn& turn, Node end) const {
    return mates_[end] == no_node && (turn.takes_plurals || !taste_.is_plural(end));
  }

  void line_up_starts(Turn& turn) {
    std::vector<std::size_t> places;
    std::vector<Node> nodes;
    const std::size_t most = turn.scarce ? StartScreen::width : 1;
    for (; turn.next_start < starts_.size() && places.size() < most; ++turn.next_start) {
      const Node start = starts_[turn.next_start];
      if (fair_.is_ruled_out(start)) highest_pars_[turn.next_start] = 0;
      if (!is_free(turn, start) || highest_pars_[turn.next_start] < turn.par) continue;
      places.push_back(turn.next_start);
      nodes.push_back(start);
    }
    if (places.size() < 2) {
      turn.waiting = places;
      return;
    }
    const auto verdict =
        screen_.judge(nodes, turn.par, [&](Node end) { return is_free(turn, end); });
    for (std::size_t index = places.size(); index-- > 0;) {
      highest_pars_[places[index]] = verdict.highest_pars[index];
      if ((verdict.promising >> index & 1U) != 0) turn.waiting.push_back(places[index]);
    }
  }

  bool pair_off(const Turn& turn, std::size_t place) {
    const Node start = starts_[place];
    const auto partners = fair_.partners(start);
    highest_pars_[place] = partners.empty() ? 0 : partners.back().par;

    std::pair best(std::numeric_limits<unsigned>::max(), no_node);
    for (const FairPairs::Partner& partner : partners) {
      if (partner.par != turn.par || !is_free(turn, partner.node)) continue;
      best = std::min(best, {score(partner.node), partner.node});
    }
    if (best.second == no_node) return false;
    taste_.note_use(fair_, best.second);
    mates_[start] = best.second;
    mates_[best.second] = start;
    picked_.pairs.emplace_back(start, best.second);
    job_.advance(1);
    return true;
  }

  bool take_next(Turn& turn) {
    while ((!turn.waiting.empty() || turn.next_start < starts_.size()) && !out_of_work()) {
      if (turn.waiting.empty()) {
        line_up_starts(turn);
        continue;
      }
      const std::size_t place = turn.waiting.back();
      turn.waiting.pop_back();
      if (!is_free(turn, starts_[place])) continue;
      if (pair_off(turn, place)) return true;
      turn.scarce = true;
    }
    return false;
  }

  void complete_by_matching() {
    std::vector<bool> has_partner(graph_.size());
    std::size_t unpaired = 0;
    for (std::size_t i = 0; i < starts_.size(); ++i) {
      has_partner[starts_[i]] = highest_pars_[i] > 0;
      unpaired += highest_pars_[i] > 0 && mates_[starts_[i]] == no_node ? 1U : 0U;
    }
    if (unpaired < 2) return;

    Lists partners;
    partners.starts.push_back(0);
    for (Node node = 0; node < graph_.size(); ++node) {
      if (has_partner[node]) {
        picked_.gave_up = partners.items.size() > most_pairs_held;
        if (out_of_work()) return;
        for (const auto& partner : fair_.partners(node)) partners.items.push_back(partner.node);
      }
      partners.starts.push_back(static_cast<std::uint32_t>(partners.items.size()));
    }
    grow_matching(partners, mates_, count_ - picked_.pairs.size());
    picked_.pairs.clear();
    for (const Node start : starts_) {
      if (mates_[start] == no_node) continue;
      picked_.pairs.emplace_back(start, mates_[start]);
      mates_[mates_[start]] = no_node;
    }
  }

  const Graph& graph_;
  FairPairs::Rules rules_;
  std::size_t count_;
  std::uint64_t patience_;
  Random& random_;
  Job& job_;
  FairPairs fair_;
  StartScreen screen_;
  Taste taste_;
  std::vector<Node> starts_;
  std::vector<std::uint32_t> highest_pars_;  // For each start, once it has been searched.
  std::vector<Node> mates_;
  PickedEnds picked_;
};

}  // namespace

PickedEnds pick_ends(const DictionaryState& dictionary, const Graph& graph,
                     const FairPairs::Rules& rules, Node goal, std::size_t count,
                     std::uint64_t patience, Random& random, Job& job) {
  FairPairs::Rules possible = rules;
  possible.max_par = std::min<std::size_t>(rules.max_par, graph.size());
  EndPicker picker(dictionary, graph, possible, count, patience, random, job);
  return goal == no_node ? picker.freely() : picker.toward(goal);
}

}  // namespace wordladder::detail
