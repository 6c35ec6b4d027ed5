#include <algorithm>

#include "moves/move_rule.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {

Moves parse_moves(std::string_view list) {
  using namespace detail;
  std::array<std::string_view, all_rules.size()> names;
  std::ranges::transform(all_rules, names.begin(), &MoveRule::name);
  Moves moves{.substitute = false};
  for (bool more = true; more;) {
    const std::size_t comma = list.find(',');
    moves.*all_rules[index_of_name("move", trim(list.substr(0, comma)), names)]->enabled = true;
    more = comma != std::string_view::npos;
    list.remove_prefix(more ? comma + 1 : 0);
  }
  return moves;
}

std::vector<std::string> move_names(const Moves& moves) {
  std::vector<std::string> names;
  for (const detail::MoveRule* rule : detail::all_rules) {
    if (moves.*rule->enabled) names.emplace_back(rule->name);
  }
  return names;
}

std::vector<KnownMove> known_moves() {
  std::vector<KnownMove> moves;
  moves.reserve(detail::all_rules.size());
  for (const detail::MoveRule* rule : detail::all_rules)
    moves.push_back({rule->name, rule->instruction});
  return moves;
}

}  // namespace wordladder
