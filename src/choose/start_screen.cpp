#include "choose/start_screen.hpp"

#include <bit>
#include <utility>

namespace wordladder::detail {

void StartScreen::spread(Bits alive, bool from_starts) {
  Node* end = touched_.data();
  const auto send = [&](const Arrivals& from, Node to) {
    Arrivals& into = arrivals_[to];
    *end = to;
    end += into.once == 0 ? 1 : 0;
    into.twice |= from.twice | (into.once & from.once);
    into.once |= from.once;
    into.fair |= from.fair;
  };
  for (const Front& front : fronts_) {
    const Bits fair = from_starts || fair_.can_be_rung(front.node) ? front.arrivals.fair : 0;
    const Arrivals leaving{.once = front.arrivals.once & alive, .fair = fair};
    if (leaving.once == 0) continue;
    for (const Node next : links_.edges(front.node)) send(leaving, next);
    for (const Hub hub : links_.hubs(front.node)) send(leaving, links_.size() + hub);
    work_ += links_.edges(front.node).size() + 1;
  }
  for (const Node key : std::span(touched_.data(), end)) {
    if (key < links_.size()) continue;
    const Arrivals passing = std::exchange(arrivals_[key], {});
    for (const Node member : links_.members(key - links_.size())) send(passing, member);
    work_ += links_.members(key - links_.size()).size();
  }
  touched_count_ = static_cast<std::size_t>(end - touched_.data());
}

// Makes the next level of what is new. Returns the starts that still have a fair ladder going.
StartScreen::Bits StartScreen::settle() {
  fronts_.clear();
  Bits alive = 0;
  for (const Node node : std::span(touched_).first(touched_count_)) {
    if (node >= links_.size()) continue;
    const Arrivals came = std::exchange(arrivals_[node], {});
    const Bits fresh = came.once & ~seen_[node];
    if (fresh == 0) continue;
    seen_[node] |= fresh;
    const Bits spoilt = fair_.rules().unique ? came.twice : 0;
    const bool has_role = fair_.can_be_rung(node) || fair_.can_be_end(node);
    const Bits fair = has_role ? fresh & came.fair & ~spoilt : 0;
    fronts_.push_back({node, {.once = fresh, .fair = fair}});
    alive |= fair;
  }
  return alive;
}

StartScreen::Verdict StartScreen::judge(std::span<const Node> starts, std::size_t par,
                                        const std::function<bool(std::size_t, Node)>& wanted) {
  seen_.assign(links_.size(), 0);
  arrivals_.resize(std::size_t{links_.size()} + links_.hub_count());
  touched_.resize(arrivals_.size() + 1);
  work_ += links_.size() / 16;
  fronts_.clear();
  for (std::size_t index = 0; index < starts.size(); ++index) {
    const Bits bit = seen_[starts[index]] = Bits{1} << index;
    fronts_.push_back({starts[index], {.once = bit, .fair = bit}});
  }

  Verdict verdict;
  Bits alive = ~Bits{0};
  for (std::uint32_t level = 1; level <= fair_.rules().max_par && alive != 0; ++level) {
    spread(alive, level == 1);
    alive = settle();
    if (level < fair_.rules().min_par) continue;
    for (Bits rest = alive; rest != 0; rest &= rest - 1) {
      verdict.highest_pars[static_cast<std::size_t>(std::countr_zero(rest))] = level;
    }
    if (level != par) continue;
    for (const Front& front : fronts_) {
      if (!fair_.can_be_end(front.node)) continue;
      for (Bits rest = front.arrivals.fair & ~verdict.promising; rest != 0; rest &= rest - 1) {
        const auto start = static_cast<std::size_t>(std::countr_zero(rest));
        if (wanted(start, front.node)) verdict.promising |= Bits{1} << start;
      }
    }
  }
  return verdict;
}

}  // namespace wordladder::detail
