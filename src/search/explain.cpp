#include "search/route.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

namespace {

std::string reach_of(const End& end, const Graph& graph) {
  LevelSearch search;
  const std::span<const Node> reached = search.flood(graph.links(), end.seeds()).reached();
  const std::span<const Node> others = reached.subspan(end.listed() ? 1 : 0);
  const std::string word = quote(end.word.spelling());
  if (others.empty()) return formatted("{} has no neighbours in the list", word);
  if (others.size() > 5) return formatted("{} can reach {} words", word, others.size());
  std::vector<std::string> names = graph.words().sorted_spellings(others);
  for (std::string& name : names) name = escape::terminal(name);
  return formatted("{} can reach only {} ({})", word, counted(others.size(), "word"),
                   join(names, ", "));
}

std::string not_listed(const Dictionary& dictionary, const std::string& word) {
  std::vector<std::string> close = dictionary.close_spellings(word);
  for (std::string& spelling : close) spelling = escape::terminal(spelling);
  return formatted("{} is not in the word list.{}", quote(word),
                   close.empty() ? "" : formatted(" Did you mean {}?", listed(close, "or")));
}

std::string not_connected(const Dictionary& dictionary, const Solution& solution) {
  Route route;
  if (route.plan(state_of(dictionary), solution.from, solution.to, true)) return {};
  return formatted(
      "No ladder joins them: {}, and {}.{}", reach_of(route.from, *route.graph),
      reach_of(route.to, *route.graph),
      route.from.listed() ? "" : formatted(" {}", not_listed(dictionary, solution.from)));
}

std::string moves_that_change_length() {
  std::vector<std::string> names;
  for (const MoveRule* rule : all_rules) {
    if (rule->changes_length) names.emplace_back(rule->name);
  }
  return listed(names, "or");
}

}  // namespace

std::string explain(const Dictionary& dictionary, const Solution& solution) {
  if (!solution.reason) return {};
  switch (*solution.reason) {
    case Reason::different_lengths:
      return formatted("{} has {} and {} has {}, and only the {} move changes a word's length.",
                       quote(solution.from), counted(Word(solution.from).size(), "letter"),
                       quote(solution.to), Word(solution.to).size(), moves_that_change_length());
    case Reason::end_not_listed: return not_listed(dictionary, solution.to);
    case Reason::not_connected: return not_connected(dictionary, solution);
    case Reason::no_fit: break;
  }
  return "No ladder of distinct listed words fits these rungs.";
}

}  // namespace wordladder
