// Follows a reply from its first word to its last, and threads its runs, its list items and the
// rungs in its prose into tries. A doubtful word joins the try, as leaving out a bad rung could
// make a wrong answer right.

#include "reply/final_answer.hpp"

#include <algorithm>
#include <utility>

#include "reply/runs.hpp"
#include "reply/tries.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t nowhere = 0;    // No word has this place.
constexpr std::size_t close_by = 12;  // In words.

class Follower {
 public:
  explicit Follower(const Reply& reply) : reply_(reply), finalist_(reply) {}

  Ladder follow() {
    const std::vector<Run> runs = runs_in(reply_);
    auto run = runs.begin();
    for (std::size_t at = 1; at < reply_.end(); ++at) {
      hear_marks(at);
      if (run != runs.end() && run->begin == at) {
        take_run(*run);
        at = run++->end - 1;
        continue;
      }
      if (is_item(at))
        take_item(at);
      else if (reply_.fits(at))
        take_mention(at);
      // A rung such as "wait" or "back" says nothing.
      if (at != last() && !reply_.is_start(at) && !reply_.is_goal(at)) hear_cues(at);
    }
    hear_marks(reply_.end());
    settle();
    return finalist_.answer();
  }

 private:
  // What is said about the tries.

  void hear_marks(std::size_t at) {
    const Token& token = reply_[at];
    if (token.gap == Gap::stop) declared_ = aside_ = nowhere;
    if (token.gap != Gap::space && token.gap != Gap::to) is_denied_ = false;
    if (token.opens_line) is_explaining_ = false;
    if (token.answer == AnswerMark::none) return;
    settle();
    if (token.answer == AnswerMark::box) declared_ = doubted_ = at;
    if (token.answer == AnswerMark::tag_closes) finalist_.declare();
    if (token.answer != AnswerMark::tag_opens) return;
    finalist_.clear();
    named_start_ = nowhere;
  }

  void hear_cues(std::size_t at) {
    if (reply_.has(at, Cue::declares)) declared_ = at;
    if (reply_.has(at, Cue::doubts)) doubted_ = at;
    if (reply_.has(at, Cue::aside)) {
      aside_ = at;
      try_.is_aside = try_.is_aside || (!rungs().empty() && reply_.share_sentence(at, last()));
    }
    if (reply_.has(at, Cue::rejects) ||
        (reply_.has(at, Cue::keeps) && reply_.sentence_has(at, Cue::earlier)))
      try_.is_rejected = true;
    if (reply_.has(at, Cue::withdraws)) try_.is_withdrawn = true;
    if (reply_.has(at, Cue::gives_up) && !reply_.sentence_has(at, Cue::compares) &&
        !reply_.has(at - 1, Cue::denies)) {
      try_.is_withdrawn = true;
      finalist_.give_up();
    }
    is_denied_ = is_denied_ || reply_.has(at, Cue::denies);
  }

  // The try in hand.

  [[nodiscard]] const std::vector<std::size_t>& rungs() const { return try_.rungs; }
  [[nodiscard]] std::size_t last() const { return rungs().empty() ? nowhere : rungs().back(); }
  [[nodiscard]] bool is_open() const { return !rungs().empty() && !reply_.is_goal(last()); }
  [[nodiscard]] bool is_doubted() const { return doubted_ > last(); }
  [[nodiscard]] bool is_declared(std::size_t at) const {
    return declared_ != nowhere && at <= declared_ + close_by;
  }

  // How many rungs there are up to the last that has this word, or 0.
  [[nodiscard]] std::size_t rungs_up_to(std::size_t at) const {
    for (std::size_t count = rungs().size(); count > 0; --count) {
      if (reply_.is_same(rungs()[count - 1], at)) return count;
      if (rungs().size() - count == most_rungs_recalled) break;
    }
    return 0;
  }

  void settle() {
    if (is_open() && named_goal_ > last() && !try_.is_set_out) add(named_goal_);
    finalist_.hear(std::exchange(try_, {}));
    named_rungs_ = 0;
  }

  void begin(std::size_t at) {
    settle();
    try_.is_declared = is_declared(at);
    try_.is_correction = doubted_ > finalist_.last_said();
    try_.is_aside = aside_ != nowhere && at <= aside_ + 2 * close_by;
    declared_ = aside_ = nowhere;
  }

  // Goes on in another way from a rung of the try.
  void go_back_to(std::size_t count, std::size_t at) {
    if (!is_open() && rungs().size() <= most_rungs_recalled) {
      Try revised = try_;
      begin(at);
      try_.rungs = std::move(revised.rungs);
    }
    try_.rungs.resize(count);
  }

  void add(std::size_t at) {
    try_.rungs.push_back(at);
    try_.is_rejected = try_.is_withdrawn = false;
    named_start_ = nowhere;
    named_rungs_ = 0;
  }

  // Words that are set out as a ladder.

  void take_run(Run run) {
    const std::size_t first = run.begin;
    const std::size_t known = rungs_up_to(first);
    const bool restates =
        known > 0 &&
        (known == rungs().size() || (run.size() > 1 && reply_.is_same(rungs()[known], first + 1)));
    const bool overlaps = is_open() && known == rungs().size() && reply_.is_start(rungs()[0]);
    const bool strays = known == 0 && run.size() > 1 && !reply_.share_sentence(last(), first) &&
                        (!try_.is_set_out || first > last() + close_by) &&
                        !reply_.is_near(last(), first);
    const bool is_new = is_declared(first) || (reply_.is_start(first) && !overlaps);
    if ((known == 0 || !is_open()) && named_start_ > named_goal_ &&
        first <= named_start_ + close_by && reply_.is_step(named_start_, first)) {
      const std::size_t start = named_start_;  // Settling the last try may forget it.
      begin(first);
      add(start);
    } else if (!is_new && known > 0 && (is_doubted() || (is_open() && restates))) {
      go_back_to(known - 1, first);
    } else if (is_new || !is_open() || strays || !reply_.knows_start()) {
      begin(first);
    }
    for (std::size_t at = run.begin; at < run.end; ++at) add(at);
    try_.is_set_out = rungs().size() > 1;
  }

  [[nodiscard]] bool is_numbered(std::size_t at) const {
    return reply_[at].number != Token::unnumbered;
  }

  // The start may stand on the line that announces a list.
  [[nodiscard]] bool opens_list(std::size_t at) const {
    return reply_.is_start(at) && reply_[at].gap == Gap::colon && reply_[at + 1].opens_line;
  }

  [[nodiscard]] bool follows_item(std::size_t at) const {
    const bool is_listed = reply_[last()].opens_line || opens_list(last());
    if (!is_listed || is_numbered(at) != is_numbered(last())) return false;
    return is_numbered(at) ? reply_[at].number == reply_[last()].number + 1
                           : at == last() + 1 && !reply_[at].opens_paragraph;
  }

  // A word that stands first on its line, and apart from the rest.
  [[nodiscard]] bool is_item(std::size_t at) const {
    if (opens_list(at)) return true;
    const Gap after = reply_[at + 1].gap;
    // An end may have a label, such as "Start".
    const bool is_labelled =
        reply_[at - 1].opens_line && reply_[at].gap != Gap::space &&
        (reply_.is_start(at) || (reply_.is_goal(at) && reply_.is_step(last(), at)));
    if (!(reply_[at].opens_line || is_labelled) || reply_[at].is_key || after == Gap::space ||
        after == Gap::to)
      return false;
    const bool is_alone = reply_[at + 1].opens_line || at + 1 == reply_.end();
    if (reply_.is_start(at)) return !reply_.is_goal(at + 1) || is_alone;
    const std::size_t before = named_start_ > last() ? named_start_ : last();
    if (reply_.is_step(before, at) && (is_open() || before != last() || !reply_.is_goal(at)))
      return true;
    if (!reply_.fits(at) || reply_.has(at, Cue::everyday)) {
      // It is a bad rung and no label, if it has a rung's place and nothing but a remark after it.
      return follows_item(at) && is_open() && reply_[at].text.size() > 1 &&
             (is_alone || after == Gap::dash || reply_[at + 1].in_brackets) &&
             !reply_.has(at, Cue::doubts) && !reply_.has(at, Cue::leads);
    }
    if (!is_open() && follows_item(at)) return is_numbered(at) || reply_.is_near(last(), at);
    return is_numbered(at) || follows_item(at) ||
           (is_open() ? reply_.is_near(last(), at) : is_alone && !reply_.is_goal(at));
  }

  void take_item(std::size_t at) {
    const std::size_t steps_back =
        is_numbered(at) && is_numbered(last()) && reply_[at].number <= reply_[last()].number
            ? std::size_t{reply_[last()].number} - reply_[at].number + 1
            : 0;
    const bool follows_heading =
        rungs().size() == 1 && reply_.is_start(at) && !reply_.is_near(last(), at);
    if (follows_item(at) && !follows_heading) {
      add(at);
    } else if (steps_back > 0 && steps_back < rungs().size() && is_doubted() &&
               !reply_.is_start(at)) {
      go_back_to(rungs().size() - steps_back, at);
      add(at);
    } else {
      take_run({at, at + 1});
    }
    try_.is_set_out = rungs().size() > 1;
    is_explaining_ = !reply_.is_start(at);
  }

  // Words in prose.

  void take_mention(std::size_t at) {
    if (is_explaining_ && (!reply_.is_goal(at) || reply_[at].gap != Gap::arrow)) return;
    if (reply_.is_start(at)) {
      if (reply_.has(at - 1, Cue::starts) || (at > 1 && reply_.has(at - 2, Cue::starts))) settle();
      named_start_ = at;
      return;
    }
    const bool is_restart =
        named_start_ != nowhere &&
        (!is_open() || (doubted_ > last() && doubted_ < named_start_) ||
         (!reply_.is_step(last(), at) && reply_.is_step(named_start_, at) && rungs_up_to(at) == 0));
    const bool is_revision = !is_restart && named_rungs_ > 0 && is_doubted();
    const std::size_t latest = is_revision ? rungs()[named_rungs_ - 1] : last();
    const std::size_t before = is_restart ? named_start_ : latest;
    if (reply_.is_goal(at) &&
        (!reply_.is_step(before, at) || (named_start_ + 1 == at && !is_restart))) {
      name_goal(at);
      return;
    }
    if (const std::size_t known = rungs_up_to(at); known > 0 && !is_restart) {
      named_rungs_ = known;
      return;
    }
    if (!(is_restart || is_revision || is_open()) || !reads_as_rung(at, before, is_restart)) return;
    if (is_restart) {
      begin(before);
      add(before);
    } else if (is_revision) {
      go_back_to(named_rungs_, at);
    }
    add(at);
  }

  // The goal is named, though it is no step away.
  void name_goal(std::size_t at) {
    named_goal_ = at;
    const bool is_bare_answer = named_start_ != nowhere && named_start_ + 1 == at &&
                                is_declared(at) && reply_[at].gap != Gap::to &&
                                reply_[at + 1].gap >= Gap::stop;
    if (!is_bare_answer) return;
    begin(at);
    add(at - 1);
    add(at);
    // It may be only a heading.
    named_start_ = at - 1;
    doubted_ = at + 1;
  }

  [[nodiscard]] bool reads_as_rung(std::size_t at, std::size_t before, bool is_restart) const {
    const Token& token = reply_[at];
    const bool is_produced = token.gap == Gap::arrow || reply_.has(at - 1, Cue::produces);
    const bool is_pointed_at = is_produced || token.gap == Gap::colon;
    const bool is_closed = reply_[at + 1].gap != Gap::space || reply_.has(at + 1, Cue::closes);
    const bool is_step = reply_.is_step(before, at);
    const bool is_led = is_pointed_at || token.is_stressed || token.gap != Gap::space ||
                        reply_.has(at - 1, Cue::leads);
    if (is_denied_ && (reply_.is_goal(at) || !is_step || !token.is_stressed)) return false;
    if (reply_.has(at, Cue::everyday) && !reply_.is_goal(at)) return is_step && is_closed && is_led;
    if (is_restart && !is_step && !is_pointed_at && !token.is_stressed) return false;
    if (!reply_.is_near(before, at)) return is_produced && is_closed && !is_restart;
    // Talk about a ladder that is set out does not finish it.
    if (try_.is_set_out && !is_restart && !is_doubted())
      return is_pointed_at || is_numbered(at) || reply_.share_sentence(last(), at);
    return is_led;
  }

  const Reply& reply_;
  Finalist finalist_;
  Try try_;
  // The places of the latest cues and of the ends in prose.
  std::size_t declared_ = nowhere;
  std::size_t doubted_ = nowhere;
  std::size_t aside_ = nowhere;
  std::size_t named_start_ = nowhere;
  std::size_t named_goal_ = nowhere;
  std::size_t named_rungs_ = 0;  // Up to the one that prose has named since the last was added.
  bool is_denied_ = false;       // In this clause.
  bool is_explaining_ = false;   // This line opened with its rung.
};

}  // namespace

Ladder final_answer(const Dictionary& dictionary, std::string_view text,
                    const PlayOptions& puzzle) {
  const Reply reply(state_of(dictionary), text, puzzle);
  return Follower(reply).follow();
}

}  // namespace wordladder::detail
