#include <algorithm>
#include <cassert>
#include <set>
#include <wordladder/play.hpp>

#include "dictionary/tact.hpp"
#include "search/searcher_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

namespace {

// How many more steps a player would rather take than need a word that they may not know.
constexpr std::size_t detour_for_common_words = 2;

// The best ladder and the graph of those as short.
using Ways = std::pair<Solution, std::optional<LadderGraph>>;

Ways kindest_ways(SearcherState& searcher, std::string_view from, std::string_view to,
                  const PlayOptions& given) {
  const DictionaryState& state = state_of(searcher.dictionary());
  const SearchOptions options{.allow_unlisted_end = given.allow_unlisted_end};
  Ways ways = searcher.shortest(from, to, options);
  if (!ways.first) return ways;

  const WordSet& scope = state.words(state.scope_of(state.parse(from).size()));
  std::set<Node> played;
  for (const std::string& word : given.played) played.insert(scope.find(state.parse(word)));
  const auto ways_through = [&](const SearcherState::RungTest& allows) {
    return searcher.shortest(from, to, options, [&](const WordSet& words, Node node) {
      return !played.contains(node) && (!allows || allows(words, node));
    });
  };
  const auto is_clean = [&](const WordSet& words, Node node) {
    return !is_hurtful(flavour_of(state, words, node));
  };
  const auto is_common = [&](const WordSet& words, Node node) {
    return state.grades().of(words, node).common && is_clean(words, node);
  };
  const auto is_fit = [&](const WordSet& words, Node node) {
    return state.grades().of(words, node).common && !is_unfit(flavour_of(state, words, node));
  };

  const auto has_only = [&](const Ways& found, const SearcherState::RungTest& allows) {
    const Ladder& best = found.first.ladder;
    return best.size() < 3 || std::all_of(
                                  best.begin() + 1, best.end() - 1,
                                  [&](const std::string& spelling) {
                                    const Word word = state.parse(spelling);
                                    const WordSet& words = state.words(word.size());
                                    return allows(words, words.find(word));
                                  });
  };

  const auto prefer = [&](const SearcherState::RungTest& allows, std::size_t detour) {
    Ways other = ways_through(allows);
    if (other.first && other.first.length() - ways.first.length() <= detour)
      ways = std::move(other);
  };
  if (!played.empty()) ways = ways_through({});
  if (!ways.first) {
    ways.first.reason = Reason::dead_end;
    return ways;
  }
  const bool is_easy = has_only(ways, is_common);
  prefer(is_clean, SIZE_MAX);
  if (!is_easy) prefer(is_common, detour_for_common_words);
  if (!has_only(ways, is_fit)) prefer(is_fit, 0);
  return ways;
}

}  // namespace

Hint hint(Searcher& searcher, std::string_view from, std::string_view to,
          const PlayOptions& options) {
  const auto [best, graph] = kindest_ways(Access::state(searcher), from, to, options);
  Hint result{.solution = best};
  if (!graph || best.length() < 2) return result;

  const DictionaryState& state = state_of(searcher.dictionary());
  result.next = graph->ranked_first_steps();
  std::erase_if(result.next, [&](const std::string& word) {
    return word != result.solution.to && is_hurtful(flavour_of(state, word));
  });
  const Word here = state.parse(best.from);
  const Word next = state.parse(result.next.empty() ? best.ladder[1] : result.next[0]);
  const auto [position, letter] = state.moves().clues(here, next);
  if (result.next.empty()) {
    result.clues.assign(3, position + " The word is one that hints do not give.");
  } else {
    result.clues = {position, letter, formatted("Play {}.", quote(next.spelling()))};
  }
  return result;
}

Plain describe(const Hint& hint) {
  Plain fields;
  fields.set("steps_left", hint.solution.steps()).set("next", hint.next).set("clues", hint.clues);
  if (hint.solution.reason) fields.set("reason", name(*hint.solution.reason));
  return fields;
}

}  // namespace wordladder
