#include <algorithm>
#include <array>

#include "graph/move_rule.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {
namespace detail {
namespace {

constexpr std::array rules = {&substitution_rule, &insert_delete_rule, &anagram_rule};

}  // namespace

bool is_step(const Moves& moves, const Word& a, const Word& b) {
  return std::ranges::any_of(
      rules, [&](const MoveRule* rule) { return moves.*rule->enabled && rule->is_step(a, b); });
}

std::vector<Cliques> link_words(const Moves& moves, const WordSet& words, Job& job) {
  std::vector<Cliques> found;
  for (const MoveRule* rule : rules) {
    if (moves.*rule->enabled) rule->link(words, job, found);
  }
  return found;
}

void find_neighbors(const Moves& moves, const WordSet& words, const Word& word,
                    std::vector<Node>& found) {
  found.clear();
  for (const MoveRule* rule : rules) {
    if (moves.*rule->enabled) rule->find_neighbors(words, word, found);
  }
  std::erase_if(found, [&](Node node) { return words.is_avoided(node); });
}

}  // namespace detail

Moves parse_moves(std::string_view list) {
  using namespace detail;
  std::array<std::string_view, rules.size()> names;
  std::ranges::transform(rules, names.begin(), &MoveRule::name);
  Moves moves{.substitute = false};
  for (bool more = true; more;) {
    const std::size_t comma = list.find(',');
    moves.*rules[index_of_name("move", trim(list.substr(0, comma)), names)]->enabled = true;
    more = comma != std::string_view::npos;
    list.remove_prefix(more ? comma + 1 : 0);
  }
  return moves;
}

std::vector<std::string> move_names(const Moves& moves) {
  std::vector<std::string> names;
  for (const detail::MoveRule* rule : detail::rules) {
    if (moves.*rule->enabled) names.emplace_back(rule->name);
  }
  return names;
}

}  // namespace wordladder
