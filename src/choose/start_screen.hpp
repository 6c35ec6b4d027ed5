#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "choose/fair_pairs.hpp"

namespace wordladder::detail {

// Asks of 64 starts at once, one bit each, whether FairPairs would find them a partner.
// When a par grows scarce most starts have none, and this rules them out for the price of a few.
class StartScreen {
 public:
  static constexpr std::size_t width = 64;
  using Bits = std::uint64_t;

  struct Verdict {
    Bits promising = 0;
    std::array<std::uint32_t, width> highest_pars{};  // No partner at all has a higher one.
  };

  StartScreen(const Adjacency& links, const FairPairs& fair) : links_(links), fair_(fair) {}

  // A start is promising if it has a partner at `par` that is `wanted`.
  Verdict judge(std::span<const Node> starts, std::size_t par,
                const std::function<bool(std::size_t start, Node partner)>& wanted);

  [[nodiscard]] std::uint64_t work() const { return work_; }

 private:
  // The starts that come to a word or hub from the level before: at all, twice, and fairly.
  struct Arrivals {
    Bits once = 0;
    Bits twice = 0;
    Bits fair = 0;
  };
  struct Front {
    Node node;
    Arrivals arrivals;
  };

  void spread(Bits alive, bool from_starts);
  Bits settle();

  const Adjacency& links_;
  const FairPairs& fair_;
  std::vector<Bits> seen_;
  std::vector<Arrivals> arrivals_;  // For words, then for hubs. All zero between levels.
  std::vector<Node> touched_;
  std::size_t touched_count_ = 0;
  std::vector<Front> fronts_;
  std::uint64_t work_ = 0;
};

}  // namespace wordladder::detail
