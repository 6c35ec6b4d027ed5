#include "search/rungs.hpp"

#include <algorithm>
#include <set>
#include <wordladder/error.hpp>

#include "graph/simple_paths.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {

bool has_wildcard(const Word& pattern) {
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (is_wildcard(pattern[i])) return true;
  }
  return false;
}

bool fits_pattern(const Word& pattern, const WordSet& words, Node node) {
  const WordSet::Part& part = words.part_of(node);
  if (part.table->length() != pattern.size() || words.is_left_out(node)) return false;
  Codes codes;
  part.table->unpack(node - part.first, codes);
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (!fits_letter(pattern[i], part.table->alphabet().letter(codes[i]))) return false;
  }
  return true;
}

Rungs::Rungs(const DictionaryState& dictionary, const std::vector<std::string>& patterns,
             bool allow_unlisted_end, Job& job)
    : dictionary_(dictionary), first_(dictionary), last_(dictionary), candidates_(patterns.size()) {
  for (const std::string& pattern : patterns) patterns_.push_back(dictionary.parse(pattern));
  require_lengths_fit();
  graph_ = &dictionary.graph(dictionary.scope_of(patterns_[0].size()), job);
  if (!locate_given_words()) return;

  fill_last(allow_unlisted_end);
  StampedMap<bool> seen;
  for (std::size_t rung = size() - 1; rung > 0; --rung) {
    fill_before(rung, seen);
    job.advance();
  }
  drop_dead_ends();
}

void Rungs::require_lengths_fit() const {
  if (patterns_.empty()) throw Error(ErrorCode::bad_argument, "there are no rungs to fill");
  for (std::size_t rung = 1; rung < size(); ++rung) {
    const Word& a = patterns_[rung - 1];
    const Word& b = patterns_[rung];
    if (dictionary_.moves().joins_lengths(a.size(), b.size())) continue;
    throw Error(ErrorCode::bad_argument,
                formatted("rungs {} and {} cannot fit together: {} has {} and {} has {}, and no "
                          "step under these {} goes from one length to the other",
                          rung, rung + 1, quote(a.spelling()),
                          counted(a.size(), dictionary_.moves().unit()), quote(b.spelling()),
                          b.size(), option("moves")));
  }
}

// False if a word is given twice.
bool Rungs::locate_given_words() {
  first_.word = patterns_.front();
  last_.word = patterns_.back();
  for (End* end : {&first_, &last_}) {
    if (!is_given(end == &first_ ? 0 : size() - 1)) continue;
    end->locate(dictionary_, words());
    end->attach(dictionary_.moves(), words());
  }
  std::set<std::u32string> distinct;
  for (std::size_t rung = 0; rung < size(); ++rung) {
    if (!is_given(rung)) continue;
    if (!distinct.insert(patterns_[rung].folded()).second) return false;
    given_.push_back(words().find(patterns_[rung]));
  }
  std::ranges::sort(given_);
  return true;
}

bool Rungs::matches(std::size_t rung, Node node) const {
  return fits_pattern(patterns_[rung], words(), node) &&
         (is_given(rung) || !std::ranges::binary_search(given_, node));
}

void Rungs::fill_last(bool allow_unlisted_end) {
  const std::size_t rung = size() - 1;
  if (is_given(rung)) {
    if (last_.accepted() || allow_unlisted_end) candidates_[rung].push_back({last_.node, 0});
    return;
  }
  for (Node node = 0; node < words().size(); ++node) {
    if (!matches(rung, node)) continue;
    candidates_[rung].push_back({node, dictionary_.grades().of(words(), node).penalty()});
  }
}

void Rungs::fill_before(std::size_t rung, StampedMap<bool>& seen) {
  std::vector<Candidate>& found = candidates_[rung - 1];
  std::vector<Candidate> onward = candidates_[rung];
  if (rung == 1 && is_given(0) && !first_.listed()) {
    const bool both_unlisted = !onward.empty() && onward[0].node == no_node;
    if (!both_unlisted || dictionary_.moves().is_step(first_.word, last_.word)) {
      found.push_back({no_node, 0});
    }
    return;
  }

  // Taken cheapest first, the first word to reach another makes its best offer.
  std::ranges::stable_sort(onward, {}, &Candidate::penalty);
  const Adjacency& links = graph_->links();
  seen.reset(std::size_t{links.size()} + links.hub_count());
  for (const Candidate& next : onward) {
    const auto reach = [&](Node node) {
      if (!seen.insert(node, true) || !matches(rung - 1, node)) return;
      found.push_back({node, next.penalty + dictionary_.grades().of(words(), node).penalty()});
    };
    if (next.node == no_node) {
      std::ranges::for_each(last_.neighbors, reach);
      continue;
    }
    // A hub is entered twice: the first member to enter is itself reached only by the second.
    const auto enter = [&](Hub hub) {
      const std::size_t key = std::size_t{links.size()} + hub;
      return seen.insert(key, false) || !std::exchange(seen.at(key), true);
    };
    links.for_each_neighbor(next.node, enter, reach);
  }
  std::ranges::sort(found, {}, &Candidate::node);
}

// Proves at once what the search would take for ever to find: that a branch can be left only by the
// word that led into it, or that there are more rungs than words.
void Rungs::drop_dead_ends() {
  std::vector<bool> allowed(words().size());
  std::size_t unlisted_ends = 0;
  for (const std::vector<Candidate>& rung : candidates_) {
    for (const Candidate& candidate : rung) {
      if (candidate.node == no_node) {
        ++unlisted_ends;
      } else {
        allowed[candidate.node] = true;
      }
    }
  }
  const auto ways_in = [&](std::size_t rung, const End& end) {
    if (find(rung, no_node) != nullptr) return end.neighbors;
    std::vector<Node> nodes;
    for (const Candidate& candidate : candidates_[rung]) nodes.push_back(candidate.node);
    return nodes;
  };
  allowed =
      on_simple_paths(graph_->links(), allowed, ways_in(0, first_), ways_in(size() - 1, last_));
  for (std::vector<Candidate>& rung : candidates_) {
    std::erase_if(rung,
                  [&](Candidate each) { return each.node != no_node && !allowed[each.node]; });
  }
  const auto listed_words =
      static_cast<std::size_t>(std::count(allowed.begin(), allowed.end(), true));
  if (listed_words + unlisted_ends < size()) candidates_.front().clear();
}

const Rungs::Candidate* Rungs::find(std::size_t rung, Node node) const {
  const auto found = std::ranges::lower_bound(candidates_[rung], node, {}, &Candidate::node);
  return found != candidates_[rung].end() && found->node == node ? &*found : nullptr;
}

std::uint64_t Rungs::penalty(std::size_t rung, Node node) const {
  return find(rung, node)->penalty;
}

std::vector<Node> Rungs::choices(std::size_t rung, Node previous) const {
  std::vector<Node> nodes;
  const auto consider = [&](Node node) {
    if (find(rung, node) != nullptr) nodes.push_back(node);
  };
  if (rung == 0 || find(rung, no_node) != nullptr) {
    for (const Candidate& candidate : candidates_[rung]) nodes.push_back(candidate.node);
  } else if (previous == no_node) {
    std::ranges::for_each(first_.neighbors, consider);
  } else {
    graph_->links().for_each_neighbor(previous, consider);
  }
  words().sort(nodes);
  return nodes;
}

}  // namespace wordladder::detail
