// A turn takes the next free start and its least dull partner. If the turns fall short, a maximum
// matching settles whether the request can be met at all.
#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <vector>

#include "choose/matching.hpp"
#include "choose/patience.hpp"
#include "choose/setter.hpp"
#include "choose/start_screen.hpp"
#include "choose/taste.hpp"

namespace wordladder::detail {

struct PickedEnds {
  std::vector<Puzzle> puzzles;
  bool gave_up = false;  // If short and not set, the list holds no larger pack.
};

inline constexpr std::size_t most_pairs_held = std::size_t{1} << 24U;
inline constexpr unsigned any_dullness = std::numeric_limits<unsigned>::max();

// A fussy turn ends once it has refused this many pairs, and so many more for each that it took.
inline constexpr std::size_t first_credit = 400;
inline constexpr std::size_t credit_per_puzzle = 8;
inline constexpr std::size_t most_partners_tried = 6;

enum class Round : std::uint8_t {
  related,  // A theme has the very pair, and its puzzle is fresh.
  fresh,    // An editor would query nothing in it.
  any,
};

// Picks the pairs of one length.
class EndPicker {
 public:
  // One par's pass over the starts.
  struct Turn {
    EndPicker* picker;
    std::size_t par;
    Round round;
    Patience::Account account{};
    std::size_t credit = first_credit;
    std::vector<std::size_t> refused{};  // Places in starts_ that a later round might take.
    unsigned tolerance = Taste::dull;    // Ends must be less dull than this.
    bool scarce = false;                 // Once a start has had no partner, the rest are screened.
    bool fruitful = false;
    std::size_t next_start = 0;
    std::vector<std::size_t> waiting{};  // Places in starts_, the next at the back.
  };

  EndPicker(const Brief& brief, const Graph& graph, std::size_t length, Patience& patience,
            Setter& setter, Random& random, Job& job)
      : graph_(graph),
        reuses_(brief.options.reuse_ends),
        anchor_(brief.anchor.empty() ? no_node
                                     : graph.words().find(brief.state.parse(brief.anchor))),
        patience_(patience),
        setter_(setter),
        random_(random),
        job_(job),
        fair_(brief.state, graph,
              {length, brief.min_par, std::min<std::size_t>(brief.options.max_par, graph.size()),
               brief.options.unique}),
        end_rules_(brief, graph, fair_),
        screen_(graph.links(), fair_),
        taste_(brief.state, graph, end_rules_.flavours()),
        mates_(graph.size(), no_node) {}

  [[nodiscard]] PickedEnds& picked() { return picked_; }

  // No pack is larger.
  [[nodiscard]] std::size_t most_puzzles() const {
    const std::size_t ends = starts_.size();
    if (anchor_ != no_node) return ends;
    return reuses_ ? ends * ends / 2 : ends / 2;
  }

  // Highest par first.
  std::vector<Turn> turns() {
    if (anchor_ != no_node) return turns_toward_anchor();
    order_starts();
    std::vector<Turn> all;
    for (std::size_t par = fair_.rules().max_par; par >= fair_.rules().min_par; --par)
      all.push_back({this, par, first_round()});
    return all;
  }

  // Readies a turn that has ended for the next round. False if it would find nothing there.
  bool relax(Turn& turn) {
    if ((turn.round != Round::related && turn.refused.empty()) || out_of_work(turn.account))
      return false;
    std::vector<std::size_t> waiting;
    if (anchor_ != no_node) waiting.assign(turn.refused.rbegin(), turn.refused.rend());
    turn = {this, turn.par, turn.round == Round::related ? Round::fresh : Round::any, turn.account};
    turn.waiting = std::move(waiting);
    return true;
  }

  bool take(Turn& turn) {
    if (anchor_ != no_node) return take_toward_anchor(turn);
    while (!take_next(turn)) {
      const bool more_to_find = reuses_ && turn.fruitful;
      if (turn.credit == 0 || (turn.tolerance == any_dullness && !more_to_find) ||
          out_of_work(turn.account))
        return false;
      const bool by_degrees = more_to_find && turn.tolerance != any_dullness;
      turn.tolerance = by_degrees ? turn.tolerance + Taste::dull : any_dullness;
      turn.scarce = true;
      turn.fruitful = false;
      turn.next_start = 0;
    }
    return turn.fruitful = true;
  }

  // Pairs again, so as to find up to `wanted` more.
  void complete_by_matching(std::size_t wanted) {
    if (reuses_ || anchor_ != no_node || picked_.gave_up) return;
    std::vector<bool> has_partner(graph_.size());
    std::size_t unpaired = 0;
    for (std::size_t i = 0; i < starts_.size(); ++i) {
      has_partner[starts_[i]] = highest_pars_[i] > 0;
      unpaired += highest_pars_[i] > 0 && mates_[starts_[i]] == no_node ? 1U : 0U;
    }
    if (unpaired < 2) return;

    Patience::Account account;
    for (std::size_t made = 0; unpaired / 2 >= wanted && made < started_.size(); ++made)
      patience_.note_puzzle(account, graph_.links().entries());
    Lists partners;
    partners.starts.push_back(0);
    for (Node node = 0; node < graph_.size(); ++node) {
      if (has_partner[node]) {
        picked_.gave_up = partners.items.size() > most_pairs_held || out_of_work(account);
        if (picked_.gave_up) break;
        for (const auto& partner : fair_.partners(node)) {
          if (has_partner[partner.node] && end_rules_.may_pair(node, partner.node))
            partners.items.push_back(partner.node);
        }
      }
      partners.starts.push_back(static_cast<std::uint32_t>(partners.items.size()));
    }
    patience_.close(account);
    if (!picked_.gave_up) rematch(partners, wanted);
  }

 private:
  // A pair that stays keeps its puzzle.
  void rematch(const Lists& partners, std::size_t wanted) {
    const std::vector<Node> before = mates_;
    grow_matching(partners, mates_, wanted);
    std::vector<Puzzle> earlier = std::exchange(picked_.puzzles, {});
    for (std::size_t at = 0; at < earlier.size(); ++at) {
      const Node start = started_[at];
      if (mates_[start] == before[start]) picked_.puzzles.push_back(std::move(earlier[at]));
    }
    for (const Node start : starts_) {
      if (mates_[start] == before[start] || mates_[start] > start) continue;
      picked_.puzzles.push_back(
          std::get<Puzzle>(setter_.set(end_rules_.ends(start, mates_[start]))));
      job_.advance();
    }
  }

  [[nodiscard]] Round first_round() const {
    return end_rules_.relates_any() ? Round::related : Round::fresh;
  }

  // An end that has been used is as dull as a plural.
  [[nodiscard]] unsigned dullness(Node end) const {
    return taste_.dullness(end) + Taste::dull * end_rules_.uses(end);
  }

  [[nodiscard]] bool is_free(Node end, unsigned tolerance) const {
    return (reuses_ || end_rules_.uses(end) == 0) && dullness(end) < tolerance;
  }

  [[nodiscard]] bool suits(const Turn& turn, Node start, Node partner) const {
    return is_free(partner, turn.tolerance) &&
           (turn.round != Round::related || end_rules_.relates(start, partner)) &&
           end_rules_.may_pair(start, partner);
  }

  // A little chance keeps a pack from being all of one kind.
  unsigned score(Node start, Node partner) {
    const unsigned wear = 2 * end_rules_.uses(partner) + end_rules_.theme_uses(start, partner);
    const unsigned looseness = end_rules_.relates(start, partner) ? 0 : 8;
    return 16 * (taste_.dullness(fair_, partner) + Taste::dull * (wear + looseness)) +
           static_cast<unsigned>(random_.below(48));
  }

  // Says whether the round takes the pair.
  bool offer(Turn& turn, Node start, Node partner) {
    if (turn.credit == 0) return false;
    const Ends ends = end_rules_.ends(start, partner);
    std::optional<Puzzle> puzzle =
        turn.round == Round::any ? std::get<Puzzle>(setter_.set(ends)) : setter_.set_fresh(ends);
    turn.credit = puzzle ? turn.credit + credit_per_puzzle : turn.credit - 1;
    if (!puzzle) return false;
    picked_.puzzles.push_back(*std::move(puzzle));
    started_.push_back(start);
    patience_.note_puzzle(turn.account, graph_.links().entries());
    charge(turn.account);
    end_rules_.note_use(start, partner);
    mates_[start] = partner;
    mates_[partner] = start;
    job_.advance(1);
    return true;
  }

  bool take_toward_anchor(Turn& turn) {
    while (!turn.waiting.empty()) {
      const std::size_t place = turn.waiting.back();
      turn.waiting.pop_back();
      const Node end = starts_[place];
      if ((turn.round != Round::related || end_rules_.relates(anchor_, end)) &&
          offer(turn, anchor_, end))
        return true;
      turn.refused.push_back(place);
    }
    return false;
  }

  std::vector<Turn> turns_toward_anchor() {
    const auto found = fair_.partners(anchor_);
    std::vector<FairPairs::Partner> partners(found.begin(), found.end());
    random_.shuffle(partners);
    std::map<std::uint32_t, std::vector<std::pair<unsigned, std::size_t>>, std::greater<>> by_par;
    starts_.clear();
    for (const auto& [node, par] : partners) {
      if (!is_free(node, any_dullness) || !end_rules_.may_pair(anchor_, node)) continue;
      by_par[par].emplace_back(score(anchor_, node), starts_.size());
      starts_.push_back(node);
    }
    std::vector<Turn> all;
    for (auto& [par, scored] : by_par) {
      std::ranges::sort(scored, std::greater());
      all.push_back({this, par, first_round()});
      for (const auto& each : scored) all.back().waiting.push_back(each.second);
    }
    return all;
  }

  void order_starts() {
    for (Node node = 0; node < graph_.size(); ++node) {
      if (fair_.can_be_end(node) && graph_.links().degree(node) > 0 && is_free(node, any_dullness))
        starts_.push_back(node);
    }
    random_.shuffle(starts_);
    std::ranges::stable_sort(starts_, {}, [&](Node node) { return dullness(node); });
    highest_pars_.assign(starts_.size(), std::numeric_limits<std::uint32_t>::max());
  }

  // For the work done since the last charge.
  void charge(Patience::Account& account) {
    const std::uint64_t work =
        fair_.work() + 3 * screen_.work();  // A link is dearer for 64 starts.
    account.spent += work - std::exchange(work_charged_, work);
  }

  bool out_of_work(Patience::Account& account) {
    job_.advance();
    charge(account);
    const bool is_out = patience_.is_overdrawn(account);
    picked_.gave_up = picked_.gave_up || is_out;
    return is_out;
  }

  void line_up_starts(Turn& turn) {
    std::vector<std::size_t> places;
    std::vector<Node> nodes;
    const std::size_t most = turn.scarce ? StartScreen::width : 1;
    for (; turn.next_start < starts_.size() && places.size() < most; ++turn.next_start) {
      const Node start = starts_[turn.next_start];
      if (fair_.reach(start) < fair_.rules().min_par) highest_pars_[turn.next_start] = 0;
      if (!is_free(start, turn.tolerance) ||
          std::min(highest_pars_[turn.next_start], fair_.reach(start)) < turn.par)
        continue;
      places.push_back(turn.next_start);
      nodes.push_back(start);
    }
    if (places.size() < 2) {
      turn.waiting = places;
      return;
    }
    const auto verdict = screen_.judge(nodes, turn.par, [&](std::size_t index, Node end) {
      return suits(turn, nodes[index], end);
    });
    for (std::size_t index = places.size(); index-- > 0;) {
      highest_pars_[places[index]] = verdict.highest_pars[index];
      if ((verdict.promising >> index & 1U) != 0) turn.waiting.push_back(places[index]);
    }
    if (turn.waiting.empty() && turn.account.earned == 0) fair_.survey_from(nodes[0]);
  }

  bool pair_off(Turn& turn, std::size_t place) {
    const Node start = starts_[place];
    const auto partners = fair_.partners(start, turn.par);
    if (turn.par == fair_.rules().max_par)
      highest_pars_[place] = partners.empty() ? 0 : partners.back().par;

    std::vector<std::pair<unsigned, Node>> scored;
    for (const auto& [node, par] : partners) {
      if (par == turn.par && suits(turn, start, node))
        scored.emplace_back(score(start, node), node);
    }
    turn.scarce = turn.scarce || scored.empty();
    for (std::size_t tried = 0; !scored.empty() && tried < most_partners_tried; ++tried) {
      const auto best = std::ranges::min_element(scored);
      if (offer(turn, start, best->second)) {
        taste_.note_use(fair_, best->second);
        return true;
      }
      scored.erase(best);
      if (tried == 0) turn.refused.push_back(place);
    }
    return false;
  }

  bool take_next(Turn& turn) {
    while ((!turn.waiting.empty() || turn.next_start < starts_.size()) && turn.credit > 0 &&
           !out_of_work(turn.account)) {
      if (turn.waiting.empty()) {
        line_up_starts(turn);
        continue;
      }
      const std::size_t place = turn.waiting.back();
      turn.waiting.pop_back();
      if (!is_free(starts_[place], turn.tolerance)) continue;
      if (pair_off(turn, place)) return true;
    }
    return false;
  }

  const Graph& graph_;
  bool reuses_;
  Node anchor_;
  Patience& patience_;
  Setter& setter_;
  Random& random_;
  Job& job_;
  FairPairs fair_;
  EndRules end_rules_;
  StartScreen screen_;
  Taste taste_;
  std::vector<Node> starts_;
  std::vector<std::uint32_t> highest_pars_;  // For each start, once it has been searched.
  std::vector<Node> mates_;
  std::vector<Node> started_;  // Of each puzzle, in order.
  std::uint64_t work_charged_ = 0;
  PickedEnds picked_;
};

}  // namespace wordladder::detail
