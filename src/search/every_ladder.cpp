// Counting, listing and sampling. Knowing how many ladders go on from each word, the ladder at any
// place in the order can be walked to directly, however large the place.

// Older Boost does not know that libc++ has dropped std::unary_function.
#define BOOST_NO_CXX98_FUNCTION_BASE
// Or a program's locale would put separators in a count.
#define BOOST_LEXICAL_CAST_ASSUME_C_LOCALE

#pragma GCC diagnostic push
#ifndef __clang__  // Once g++ has inlined a sum, it no longer takes it for a system's header.
#pragma GCC diagnostic ignored "-Warray-bounds"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/multiprecision/cpp_int.hpp>
#pragma GCC diagnostic pop

#include <algorithm>
#include <utility>
#include <wordladder/error.hpp>
#include <wordladder/ladders.hpp>

#include "search/ladder_graph.hpp"
#include "support/random.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder {

using namespace detail;

namespace {

// Small values live inside the object; only a large one allocates.
using Count = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                            boost::multiprecision::et_off>;
using Id = LadderGraph::Id;

// Exact up to `most`, if that is not 0. A larger count is cut down to it, and so takes less memory.
std::vector<Count> counts_to_goal(const LadderGraph& graph, const Count& most = 0,
                                  LadderGraph::Keep keep = LadderGraph::Keep::all) {
  const auto cut_down = [&](Id /*id*/, Count& total) {
    if (most != 0 && total > most) total = most;
  };
  return graph.fold_from_goal<Count>(
      1, 0, [](Count& total, const Count& count) { total += count; }, cut_down, keep);
}

Count parse_offset(std::string_view digits) {
  if (!all_digits(digits)) {
    throw Error(ErrorCode::bad_argument, formatted("{} must be a whole number from 0 up, not {}",
                                                   option("offset"), quote(digits)));
  }
  // Boost takes a leading zero for octal.
  return Count(
      std::string(digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1))));
}

// Drawn 32 bits at a time, so that the result does not depend on the platform's limb size.
Count random_below(const Count& bound, Random& random) {
  const std::size_t bits = msb(bound) + 1;
  for (;;) {
    Count value = 0;
    for (std::size_t left = bits; left > 0;) {
      const std::size_t taken = std::min<std::size_t>(left, 32);
      value = value * (std::uint64_t{1} << taken) + (random.next() >> (64 - taken));
      left -= taken;
    }
    if (value < bound) return value;
  }
}

// One ladder, as the choice made at each step.
class Cursor {
 public:
  explicit Cursor(std::shared_ptr<const LadderGraph> graph)
      : graph_(std::move(graph)), steps_(graph_->layer_count() - 1) {}

  // `place` must be below the number of ladders. At 0, `counts` is not read.
  void seek(Count place, const std::vector<Count>& counts) {
    Id id = LadderGraph::start;
    for (Step& step : steps_) {
      graph_->successors(id, step.choices);
      for (step.taken = 0; place != 0 && place >= counts[step.id()]; ++step.taken) {
        place -= counts[step.id()];
      }
      id = step.id();
    }
    unchanged_ = 0;
  }

  bool advance() {
    std::size_t turn = steps_.size();
    while (turn > 0 && steps_[turn - 1].taken + 1 == steps_[turn - 1].choices.size()) --turn;
    if (turn == 0) return false;
    ++steps_[turn - 1].taken;
    unchanged_ = turn - 1;
    for (; turn < steps_.size(); ++turn) {
      graph_->successors(steps_[turn - 1].id(), steps_[turn].choices);
      steps_[turn].taken = 0;
    }
    return true;
  }

  // `ladder` must be as the last call left it.
  void write(Ladder& ladder) const {
    ladder.resize(steps_.size() + 1, graph_->word(LadderGraph::start));
    for (std::size_t i = unchanged_; i < steps_.size(); ++i)
      ladder[i + 1] = graph_->word(steps_[i].id());
  }

 private:
  struct Step {
    std::vector<Id> choices;
    std::size_t taken = 0;

    [[nodiscard]] Id id() const { return choices[taken]; }
  };

  std::shared_ptr<const LadderGraph> graph_;
  std::vector<Step> steps_;
  std::size_t unchanged_ = 0;
};

}  // namespace

std::string ShortestLadders::count() const {
  return graph_ ? counts_to_goal(*graph_, 0, LadderGraph::Keep::start)[LadderGraph::start].str()
                : "0";
}

LadderRange ShortestLadders::all(std::string_view offset) const {
  const Count place = parse_offset(offset);
  if (!graph_) return {};
  const std::vector<Count> counts =
      place == 0 ? std::vector<Count>() : counts_to_goal(*graph_, place + 1);
  if (place != 0 && place >= counts[LadderGraph::start]) return {};
  Cursor cursor(graph_);
  cursor.seek(place, counts);
  return Access::make<LadderRange>(
      [cursor, started = false](Ladder& ladder, const ProgressCallback& /*progress*/) mutable {
        if (std::exchange(started, true) && !cursor.advance()) return false;
        cursor.write(ladder);
        return true;
      });
}

LadderRange ShortestLadders::sample(std::uint64_t count, std::uint64_t seed) const {
  if (!graph_) return {};
  return Access::make<LadderRange>(
      [count, cursor = Cursor(graph_), counts = counts_to_goal(*graph_), random = Random(seed)](
          Ladder& ladder, const ProgressCallback& /*progress*/) mutable {
        if (count == 0) return false;
        --count;
        cursor.seek(random_below(counts[LadderGraph::start], random), counts);
        cursor.write(ladder);
        return true;
      });
}

}  // namespace wordladder
