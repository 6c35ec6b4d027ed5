// Each length and par takes its turn, so they spread evenly, and one drops out only when the list
// has no more of it. A turn takes the next free start and its least dull partner. If that falls
// short, a maximum matching settles whether the request can be met at all.

#include "choose/end_picker.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <map>

#include "choose/matching.hpp"
#include "choose/start_screen.hpp"
#include "choose/taste.hpp"

namespace wordladder::detail {
namespace {

constexpr std::uint64_t searches_per_puzzle = 4;
constexpr std::size_t most_pairs_held = std::size_t{1} << 24U;
constexpr unsigned any_dullness = std::numeric_limits<unsigned>::max();

// Picks the pairs of one length.
class EndPicker {
 public:
  // One par's pass over the starts.
  struct Turn {
    EndPicker* picker;
    std::size_t par;
    unsigned tolerance = Taste::dull;  // Ends must be less dull than this.
    bool scarce = false;               // Once a start has had no partner, the rest are screened.
    bool fruitful = false;
    std::size_t next_start = 0;
    std::vector<std::size_t> waiting{};  // Places in starts_, the next at the back.
  };

  EndPicker(const Brief& brief, const Graph& graph, std::size_t length, std::uint64_t patience,
            Random& random, Job& job)
      : graph_(graph),
        reuses_(brief.options.reuse_ends),
        anchor_(brief.anchor.empty() ? no_node
                                     : graph.words().find(brief.state.parse(brief.anchor))),
        patience_(patience),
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

  // Highest par first.
  std::vector<Turn> turns() {
    if (anchor_ != no_node) return turns_toward_anchor();
    order_starts();
    std::vector<Turn> all;
    for (std::size_t par = fair_.rules().max_par; par >= fair_.rules().min_par; --par)
      all.push_back({this, par});
    return all;
  }

  bool take(Turn& turn) {
    if (anchor_ != no_node) {
      if (turn.waiting.empty()) return false;
      add(anchor_, starts_[turn.waiting.back()]);
      turn.waiting.pop_back();
      return true;
    }
    while (!take_next(turn)) {
      const bool more_to_find = reuses_ && turn.fruitful;
      if (picked_.gave_up || (turn.tolerance == any_dullness && !more_to_find)) return false;
      const bool by_degrees = more_to_find && turn.tolerance != any_dullness;
      turn = {this, turn.par, by_degrees ? turn.tolerance + Taste::dull : any_dullness, true};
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

    Lists partners;
    partners.starts.push_back(0);
    for (Node node = 0; node < graph_.size(); ++node) {
      if (has_partner[node]) {
        picked_.gave_up = partners.items.size() > most_pairs_held;
        if (out_of_work()) return;
        for (const auto& partner : fair_.partners(node)) {
          if (has_partner[partner.node] && end_rules_.may_pair(node, partner.node))
            partners.items.push_back(partner.node);
        }
      }
      partners.starts.push_back(static_cast<std::uint32_t>(partners.items.size()));
    }
    grow_matching(partners, mates_, wanted);
    picked_.pairs.clear();
    for (const Node start : starts_) {
      if (mates_[start] == no_node) continue;
      picked_.pairs.push_back(end_rules_.ends(start, mates_[start]));
      mates_[mates_[start]] = no_node;
    }
  }

 private:
  // An end that has been used is as dull as a plural.
  [[nodiscard]] unsigned dullness(Node end) const {
    return taste_.dullness(end) + Taste::dull * end_rules_.uses(end);
  }

  [[nodiscard]] bool is_free(Node end, unsigned tolerance) const {
    return (reuses_ || end_rules_.uses(end) == 0) && dullness(end) < tolerance;
  }

  [[nodiscard]] bool suits(Node start, Node partner, unsigned tolerance) const {
    return is_free(partner, tolerance) && end_rules_.may_pair(start, partner);
  }

  // A little chance keeps a pack from being all of one kind.
  unsigned score(Node start, Node partner) {
    const unsigned wear = 2 * end_rules_.uses(partner) + end_rules_.theme_uses(start, partner);
    return 16 * (taste_.dullness(fair_, partner) + Taste::dull * wear) +
           static_cast<unsigned>(random_.below(48));
  }

  void add(Node start, Node partner) {
    picked_.pairs.push_back(end_rules_.ends(start, partner));
    end_rules_.note_use(start, partner);
    mates_[start] = partner;
    mates_[partner] = start;
    job_.advance(1);
  }

  std::vector<Turn> turns_toward_anchor() {
    const auto found = fair_.partners(anchor_);
    std::vector<FairPairs::Partner> partners(found.begin(), found.end());
    random_.shuffle(partners);
    std::map<std::uint32_t, std::vector<std::pair<unsigned, std::size_t>>, std::greater<>> by_par;
    starts_.clear();
    for (const auto& [node, par] : partners) {
      if (!suits(anchor_, node, any_dullness)) continue;
      by_par[par].emplace_back(score(anchor_, node), starts_.size());
      starts_.push_back(node);
    }
    std::vector<Turn> all;
    for (auto& [par, scored] : by_par) {
      std::ranges::sort(scored, std::greater());
      all.push_back({this, par});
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

  bool out_of_work() {
    job_.advance();
    const std::uint64_t earned =
        searches_per_puzzle * picked_.pairs.size() * graph_.links().entries();
    picked_.gave_up = picked_.gave_up || fair_.work() + screen_.work() > patience_ + earned;
    return picked_.gave_up;
  }

  void line_up_starts(Turn& turn) {
    std::vector<std::size_t> places;
    std::vector<Node> nodes;
    const std::size_t most = turn.scarce ? StartScreen::width : 1;
    for (; turn.next_start < starts_.size() && places.size() < most; ++turn.next_start) {
      const Node start = starts_[turn.next_start];
      if (fair_.is_ruled_out(start)) highest_pars_[turn.next_start] = 0;
      if (!is_free(start, turn.tolerance) || highest_pars_[turn.next_start] < turn.par) continue;
      places.push_back(turn.next_start);
      nodes.push_back(start);
    }
    if (places.size() < 2) {
      turn.waiting = places;
      return;
    }
    const auto verdict = screen_.judge(nodes, turn.par, [&](std::size_t index, Node end) {
      return suits(nodes[index], end, turn.tolerance);
    });
    for (std::size_t index = places.size(); index-- > 0;) {
      highest_pars_[places[index]] = verdict.highest_pars[index];
      if ((verdict.promising >> index & 1U) != 0) turn.waiting.push_back(places[index]);
    }
  }

  bool pair_off(const Turn& turn, std::size_t place) {
    const Node start = starts_[place];
    const auto partners = fair_.partners(start, turn.par);
    if (turn.par == fair_.rules().max_par)
      highest_pars_[place] = partners.empty() ? 0 : partners.back().par;

    std::pair best(std::numeric_limits<unsigned>::max(), no_node);
    for (const auto& [node, par] : partners) {
      if (par == turn.par && suits(start, node, turn.tolerance))
        best = std::min(best, {score(start, node), node});
    }
    if (best.second == no_node) return false;
    taste_.note_use(fair_, best.second);
    add(start, best.second);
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
      if (!is_free(starts_[place], turn.tolerance)) continue;
      if (pair_off(turn, place)) return true;
      turn.scarce = true;
    }
    return false;
  }

  const Graph& graph_;
  bool reuses_;
  Node anchor_;
  std::uint64_t patience_;
  Random& random_;
  Job& job_;
  FairPairs fair_;
  EndRules end_rules_;
  StartScreen screen_;
  Taste taste_;
  std::vector<Node> starts_;
  std::vector<std::uint32_t> highest_pars_;  // For each start, once it has been searched.
  std::vector<Node> mates_;
  PickedEnds picked_;
};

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

}  // namespace

PickedEnds pick_ends(const Brief& brief, std::uint64_t patience, Random& random, Job& job) {
  job.begin("linking words", 0);
  // An end that the setter names may be any word, so the graph must have it.
  std::optional<DictionaryState> with_anchor;
  if (!brief.anchor.empty() && !brief.dictionary.contains(brief.anchor))
    with_anchor.emplace(brief.state.lexicon(), brief.state.options(), brief.anchor);
  const DictionaryState& state = with_anchor ? *with_anchor : brief.state;
  std::deque<EndPicker> pickers;
  for (const std::size_t length : brief.lengths) {
    const Graph& graph = state.graph(state.scope_of(length), job);
    pickers.emplace_back(brief, graph, length, patience / brief.lengths.size(), random, job);
  }

  std::size_t wanted = brief.options.count;
  job.begin("choosing puzzles", wanted);
  std::vector<EndPicker::Turn> turns = interleaved_turns(pickers);
  // With fewer puzzles than turns, chance decides which they get.
  if (brief.anchor.empty() && wanted < turns.size()) random.shuffle(turns);
  while (!turns.empty() && wanted > 0) {
    std::vector<EndPicker::Turn> alive;
    for (EndPicker::Turn& turn : turns) {
      if (wanted == 0 || !turn.picker->take(turn)) continue;
      --wanted;
      alive.push_back(std::move(turn));
    }
    turns = std::move(alive);
  }

  PickedEnds all;
  for (EndPicker& picker : pickers) {
    const PickedEnds& own = picker.picked();
    const std::size_t before = own.pairs.size();
    if (wanted > 0) picker.complete_by_matching(wanted);
    wanted -= own.pairs.size() - before;
    all.pairs.insert(all.pairs.end(), own.pairs.begin(), own.pairs.end());
    all.gave_up = all.gave_up || own.gave_up;
  }
  return all;
}

}  // namespace wordladder::detail
