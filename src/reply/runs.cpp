#include "reply/runs.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

class RunFinder {
 public:
  explicit RunFinder(const Reply& reply) : reply_(reply) {}

  [[nodiscard]] std::vector<Run> find() const {
    std::vector<Run> runs;
    for (std::size_t at = 1; at < reply_.end();) {
      Run run{at, at + 1};
      const Gap link = reply_[run.end].gap;
      // A word between two kinds of mark goes with the stronger.
      while (is_joined(run.end) && reply_[run.end].gap == link &&
             (reply_[run.end + 1].gap <= link || !is_joined(run.end + 1)))
        ++run.end;
      at = run.end;
      while (run.size() > 1 && !belongs(run.begin, run.begin + 1, link)) ++run.begin;
      while (run.size() > 1 && !belongs(run.end - 1, run.end - 2, link)) --run.end;
      if (run.size() > 2 || (run.size() == 2 && is_a_step_as_written(run.begin, link)))
        runs.push_back(run);
    }
    return runs;
  }

 private:
  // Whether the word is joined to the one before.
  [[nodiscard]] bool is_joined(std::size_t at) const {
    if (at >= reply_.end() || reply_[at].answer != AnswerMark::none) return false;
    const auto is_word = [&](std::size_t each) {
      return reply_.fits(each) || (reply_[each].text.size() > 1 && !reply_[each].is_key);
    };
    const Gap gap = reply_[at].gap;
    if (gap == Gap::arrow) return is_word(at - 1) && is_word(at);
    if (gap > Gap::dash) return false;
    // In a bare list, a word of the wrong length is a rung all the same.
    const bool is_bare =
        gap == Gap::comma || (gap == Gap::space && !reply_.sentence_has(at, Cue::everyday));
    if (is_bare && is_word(at - 1) && is_word(at) && !has_cue(at - 1) && !has_cue(at)) return true;
    if (!reply_.fits(at - 1) || !reply_.fits(at)) return is_intruder(at - 1) || is_intruder(at);
    return gap != Gap::space || reply_.is_step(at - 1, at) ||
           (!is_prose(at - 1, at - 2) && !is_prose(at, at + 1));
  }

  // An everyday word is a rung all the same, if it is a step from the word on its other side.
  [[nodiscard]] bool is_prose(std::size_t at, std::size_t beside) const {
    return reply_.has(at, Cue::everyday) &&
           (reply_[std::max(at, beside)].gap != Gap::space || !reply_.is_step(at, beside));
  }

  // A word of the wrong length, written as a rung between two that would do without it.
  [[nodiscard]] bool is_intruder(std::size_t at) const {
    return at > 0 && !reply_.fits(at) && reply_[at].text.size() > 1 &&
           reply_[at].gap == reply_[at + 1].gap && reply_.is_near(at - 1, at + 1) &&
           !reply_.is_same(at - 1, at + 1) && !has_cue(at);
  }

  [[nodiscard]] bool has_cue(std::size_t at) const {
    return reply_.has(at, Cue::everyday) || reply_.has(at, Cue::leads) ||
           reply_.has(at, Cue::produces) || reply_.has(at, Cue::doubts);
  }

  [[nodiscard]] bool belongs(std::size_t edge, std::size_t inner, Gap link) const {
    if (reply_.is_start(edge) || reply_.is_goal(edge)) return true;
    const bool is_last = edge > inner;
    const bool runs_on = reply_[is_last ? edge + 1 : edge].gap == Gap::space;
    const bool is_everyday = reply_.has(edge, Cue::everyday);
    if (is_everyday && !is_last && reply_.is_start(inner)) return false;
    if (reply_.is_near(edge, inner))
      return link == Gap::arrow || !runs_on || (!is_everyday && link != Gap::dash);
    if (runs_on || is_everyday || link == Gap::to || link == Gap::dash) return false;
    if (link == Gap::arrow && reply_.fits(edge)) return true;
    // "warm, warms" has gone past the goal.
    return is_last && ascii_lower(reply_[edge].text.substr(0, 2)) ==
                          ascii_lower(reply_[inner].text.substr(0, 2));
  }

  // "cold → warm" only names the puzzle, and two words side by side are prose.
  [[nodiscard]] bool is_a_step_as_written(std::size_t first, Gap link) const {
    if (reply_.is_start(first) && reply_.is_goal(first + 1))
      return reply_.is_step(first, first + 1);
    if (link == Gap::arrow) return reply_.fits(first);
    if (link == Gap::dash) return reply_.is_step(first, first + 1);
    const bool is_alone = reply_[first].gap >= Gap::colon && reply_[first + 2].gap >= Gap::colon;
    return reply_.is_near(first, first + 1) && !reply_.is_same(first, first + 1) &&
           (link != Gap::space || is_alone);
  }

  const Reply& reply_;
};

}  // namespace

std::vector<Run> runs_in(const Reply& reply) { return RunFinder(reply).find(); }

}  // namespace wordladder::detail
