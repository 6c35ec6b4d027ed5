#include "reply/tries.hpp"

#include <algorithm>

namespace wordladder::detail {

void Finalist::hear(Try next) {
  if (next.rungs.empty()) return;
  const std::size_t last = next.rungs.back();
  if (kept_.rungs.empty() || replaces_kept(next)) {
    kept_ = std::move(next);
    last_said_ = last;
  } else if (repeats_kept(next)) {
    kept_.is_withdrawn = kept_.is_withdrawn || next.is_withdrawn;
    if (is_whole(next)) last_said_ = last;
  }
}

bool Finalist::starts_well(const Try& each) const {
  return !reply_.knows_start() || reply_.is_start(each.rungs[0]);
}

bool Finalist::is_whole(const Try& each) const {
  return each.rungs.size() > 1 && starts_well(each) &&
         (!reply_.knows_goal() || reply_.is_goal(each.rungs.back()));
}

// As a check of each step does, even one that is cut short.
bool Finalist::repeats_kept(const Try& next) const {
  const auto is_same = [&](std::size_t a, std::size_t b) { return reply_.is_same(a, b); };
  return std::ranges::mismatch(next.rungs, kept_.rungs, is_same).in1 == next.rungs.end();
}

bool Finalist::has_new_word(const Try& next) const {
  const auto recalled =
      std::span(kept_.rungs).first(std::min(kept_.rungs.size(), most_rungs_recalled));
  return std::ranges::any_of(next.rungs, [&](std::size_t rung) {
    return std::ranges::none_of(recalled,
                                [&](std::size_t old) { return reply_.is_same(old, rung); });
  });
}

bool Finalist::replaces_kept(const Try& next) const {
  const std::size_t size = next.rungs.size();
  const bool ends_the_reply = next.rungs.back() + 1 == reply_.end();
  const bool was_whole = is_whole(kept_) && !kept_.is_withdrawn;
  if (size == 1) return false;
  if (next.is_declared && (next.is_set_out || is_whole(next))) return true;
  if (repeats_kept(next))
    return next.is_correction && next.is_set_out && (ends_the_reply || !was_whole);
  if (was_whole && (next.is_rejected || next.is_withdrawn)) return false;
  if (!next.is_correction && (kept_.is_declared || (was_whole && next.is_aside && !kept_.is_aside)))
    return false;
  if (!starts_well(next))
    return next.is_set_out && size > 2 && (next.is_correction || !starts_well(kept_));
  if (!next.is_set_out)
    return has_new_word(next) &&
           (!was_whole || (size > 2 && (next.is_correction || is_whole(next))));
  if (!was_whole || is_whole(next) || ends_the_reply) return true;
  // Half a ladder at the head of a sentence is what that sentence is about.
  return size > 2 && (next.is_correction || reply_[next.rungs.back() + 1].gap > Gap::comma);
}

Ladder Finalist::answer() const {
  Ladder ladder;
  if (kept_.is_withdrawn && is_whole(kept_)) return ladder;
  for (const std::size_t rung : kept_.rungs) ladder.push_back(reply_[rung].text);
  return ladder;
}

}  // namespace wordladder::detail
