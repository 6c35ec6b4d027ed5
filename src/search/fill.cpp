// Depth-first search over the rungs. Rungs has already removed every word that cannot reach the
// end, so the search backtracks only to avoid a repeat. That part is NP-hard, hence the budget.

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/fill.hpp>

#include "search/rungs.hpp"
#include "search/trials.hpp"

namespace wordladder {

using namespace detail;

namespace {

enum class Order : std::uint8_t { code_point, commonest_first };

class Filler {
 public:
  Filler(Dictionary dictionary, const std::vector<std::string>& patterns,
         const FillOptions& options, Order order)
      : dictionary_(std::move(dictionary)),
        trials_(options.budget, "give more letters"),
        order_(order),
        rungs_(make_rungs(patterns, options)),
        used_(rungs_.words().size()) {
    open_rung(no_node);
  }

  bool operator()(Ladder& ladder, const ProgressCallback& progress) {
    Job job(1, progress);
    trials_.resume(job);
    while (!stack_.empty()) {
      Frame& frame = stack_.back();
      if (frame.standing) set_used(frame.untried.back(), false);
      if (std::exchange(frame.standing, false)) frame.untried.pop_back();
      if (frame.untried.empty()) {
        stack_.pop_back();
        continue;
      }
      trials_.spend(job);
      const Node node = frame.untried.back();
      frame.standing = true;
      set_used(node, true);
      if (stack_.size() == rungs_.size()) {
        write(ladder);
        return true;
      }
      open_rung(node);
    }
    return false;
  }

 private:
  struct Frame {
    std::vector<Node> untried;  // Taken from the back.
    bool standing = false;      // Whether the back one is on the ladder now.
  };

  Rungs make_rungs(const std::vector<std::string>& patterns, const FillOptions& options) {
    Job job(dictionary_.options().threads, options.progress);
    job.begin("linking words", 0);
    return {state_of(dictionary_), patterns, options.allow_unlisted_end, job};
  }

  void set_used(Node node, bool used) {
    if (node != no_node) used_[node] = used;
  }

  void open_rung(Node previous) {
    const std::size_t rung = stack_.size();
    std::vector<Node> choices = rungs_.choices(rung, previous);
    std::erase_if(choices, [&](Node node) { return node != no_node && used_[node]; });
    if (order_ == Order::commonest_first) {
      std::ranges::stable_sort(choices, {}, [&](Node node) { return rungs_.penalty(rung, node); });
    }
    std::ranges::reverse(choices);
    stack_.push_back({std::move(choices)});
  }

  void write(Ladder& ladder) const {
    ladder.resize(stack_.size());
    for (std::size_t rung = 0; rung < stack_.size(); ++rung) {
      ladder[rung] = rungs_.spelling(rung, stack_[rung].untried.back());
    }
  }

  Dictionary dictionary_;
  Trials trials_;
  Order order_;
  Rungs rungs_;
  std::vector<bool> used_;
  std::vector<Frame> stack_;
};

}  // namespace

Solution fill(const Dictionary& dictionary, const std::vector<std::string>& rungs,
              const FillOptions& options) {
  Solution solution;
  if (Ladder ladder;
      Filler(dictionary, rungs, options, Order::commonest_first)(ladder, options.progress)) {
    set_ladder(solution, std::move(ladder), state_of(dictionary));
  } else {
    solution.reason = Reason::no_fit;
    solution.patterns = rungs;
  }
  solution.from = solution ? solution.ladder.front() : dictionary.spelling(rungs.front());
  solution.to = solution ? solution.ladder.back() : dictionary.spelling(rungs.back());
  return solution;
}

LadderRange fill_all(const Dictionary& dictionary, const std::vector<std::string>& rungs,
                     const FillOptions& options) {
  return Access::make<LadderRange>(Filler(dictionary, rungs, options, Order::code_point));
}

}  // namespace wordladder
