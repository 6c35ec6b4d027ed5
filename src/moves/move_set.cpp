#include "moves/move_set.hpp"

#include <algorithm>
#include <iterator>

#include "text/phrases.hpp"

namespace wordladder::detail {

MoveSet::MoveSet(const Moves& moves) {
  for (const MoveRule* rule : all_rules) {
    const bool rests = rule->included_in != nullptr && moves.*rule->included_in;
    if (!(moves.*rule->enabled) || rests) continue;
    rules_.push_back(rule);
    changes_length_ = changes_length_ || rule->changes_length;
  }
}

bool MoveSet::joins_lengths(std::size_t a, std::size_t b) const {
  const std::size_t gap = std::max(a, b) - std::min(a, b);
  return std::ranges::any_of(
      rules_, [&](const MoveRule* rule) { return gap == (rule->changes_length ? 1U : 0U); });
}

const MoveRule* MoveSet::rule_between(const Word& a, const Word& b) const {
  const auto found =
      std::ranges::find_if(rules_, [&](const MoveRule* rule) { return rule->is_step(a, b); });
  return found == rules_.end() ? nullptr : *found;
}

std::string MoveSet::fault(const Word& a, const Word& b) const {
  if (rules_.size() == 1 && rules_[0]->fault != nullptr) return rules_[0]->fault(a, b);
  std::vector<std::string> names;
  names.reserve(rules_.size());
  for (const MoveRule* rule : rules_) names.emplace_back(rule->name);
  return formatted("is not one step ({})", listed(names, "or"));
}

std::vector<Cliques> MoveSet::link(const WordSet& words, Job& job) const {
  std::vector<Cliques> found;
  for (const MoveRule* rule : rules_) {
    std::vector<std::vector<Cliques>> by_part(words.parts().size());
    Job alone;
    (rule->uses_threads ? alone : job)
        .parallel_for(by_part.size(), [&](std::size_t index, unsigned /*worker*/) {
          rule->link(words, words.parts()[index], job, by_part[index]);
        });
    for (std::vector<Cliques>& some : by_part) std::ranges::move(some, std::back_inserter(found));
  }
  return found;
}

void MoveSet::find_neighbors(const WordSet& words, const Word& word,
                             std::vector<Node>& found) const {
  found.clear();
  for (const MoveRule* rule : rules_) rule->find_neighbors(words, word, found);
  std::erase_if(found, [&](Node node) { return words.is_left_out(node); });
}

}  // namespace wordladder::detail
