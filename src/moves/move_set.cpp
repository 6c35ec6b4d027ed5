#include "moves/move_set.hpp"

#include <algorithm>
#include <iterator>
#include <set>

#include "text/phrases.hpp"

namespace wordladder::detail {

namespace {

std::vector<std::string> sounds_of(const Word& word) {
  std::vector<std::string> sounds;
  for (std::size_t i = 0; i < word.size() && has_sound(word[i]); ++i)
    sounds.push_back(sound_in(word[i]));
  return sounds;
}

std::vector<std::string> sounds_of(const WordSet& words, Node node) {
  const WordSet::Part& part = words.part_of(node);
  std::vector<std::string> sounds(part.table->length());
  for (std::size_t i = 0; i < sounds.size(); ++i)
    sounds[i] = sound_in(part.table->alphabet().letter(part.table->code_at(node - part.first, i)));
  return sounds;
}

// A clique that holds such words as see and sea becomes the edges between all the others.
Cliques without_homophones(const Cliques& all, const WordSet& words) {
  Cliques kept;
  std::size_t begin = 0;
  for (const std::uint32_t size : all.sizes) {
    const auto members = std::span(all.members).subspan(std::exchange(begin, begin + size), size);
    std::vector<std::vector<std::string>> sounds;
    for (const Node member : members) sounds.push_back(sounds_of(words, member));
    if (std::set(sounds.begin(), sounds.end()).size() == size) {
      kept.sizes.push_back(std::uint32_t{size});
      for (const Node member : members) kept.members.push_back(Node{member});
      continue;
    }
    for (std::size_t a = 0; a < size; ++a) {
      for (std::size_t b = a + 1; b < size; ++b) {
        if (sounds[a] != sounds[b]) kept.add_edge(members[a], members[b]);
      }
    }
  }
  return kept;
}

}  // namespace

MoveSet::MoveSet(const Moves& moves, bool by_sound) : by_sound_(by_sound) {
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
  if (by_sound_ && sounds_of(a) == sounds_of(b)) return nullptr;
  const auto found =
      std::ranges::find_if(rules_, [&](const MoveRule* rule) { return rule->is_step(a, b); });
  return found == rules_.end() ? nullptr : *found;
}

std::string MoveSet::worded(std::string text) const {
  for (std::size_t at = 0; by_sound_ && (at = text.find("letter", at)) != std::string::npos;)
    text.replace(at, 6, unit());
  return text;
}

std::string MoveSet::instruction() const {
  std::vector<std::string> all;
  all.reserve(rules_.size());
  for (const MoveRule* rule : rules_) all.emplace_back(rule->instruction);
  return worded(listed(all, "or"));
}

Clues MoveSet::clues(const Word& a, const Word& b) const {
  const Clues clues = rule_between(a, b)->clues(a, b);
  return {worded(clues[0]), worded(clues[1])};
}

Change MoveSet::change(const Word& a, const Word& b) const {
  const Change change = rule_between(a, b)->change(a, b);
  return {worded(change.on_sheet), change.aloud};
}

std::string MoveSet::fault(const Word& a, const Word& b) const {
  if (by_sound_) {
    const std::vector<std::string> before = sounds_of(a);
    const std::vector<std::string> after = sounds_of(b);
    if (before.empty() || after.empty())
      return "cannot be judged, as a word's sounds are not known";
    if (before == after) return "changes no sound";
    std::size_t changed = 0;
    for (std::size_t i = 0; before.size() == after.size() && i < before.size(); ++i)
      changed += before[i] != after[i] ? 1U : 0U;
    if (changed == 1 && !substitution_rule.is_step(a, b))
      return "changes one sound, but also respells another";
  }
  if (rules_.size() == 1 && rules_[0]->fault != nullptr) return worded(rules_[0]->fault(a, b));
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
  for (Cliques& some : by_sound_ ? std::span(found) : std::span<Cliques>())
    some = without_homophones(some, words);
  return found;
}

void MoveSet::find_neighbors(const WordSet& words, const Word& word,
                             std::vector<Node>& found) const {
  found.clear();
  for (const MoveRule* rule : rules_) rule->find_neighbors(words, word, found);
  std::erase_if(found, [&](Node node) {
    return words.is_left_out(node) || (by_sound_ && sounds_of(words, node) == sounds_of(word));
  });
}

}  // namespace wordladder::detail
