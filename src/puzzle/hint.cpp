#include <wordladder/play.hpp>

#include "search/searcher_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

namespace {

std::vector<std::string> clues_for(const Word& from, const Word& next) {
  const std::size_t at = common_prefix(from, next);
  const auto letter = [&](const Word& word) { return quote(word.spelling_of(at)); };
  const std::string answer = formatted("Play {}.", quote(next.spelling()));
  if (next.size() < from.size()) {
    return {formatted("Remove letter {}.", at + 1),
            formatted("Remove letter {}, the {}.", at + 1, letter(from)), answer};
  }
  if (next.size() > from.size()) {
    return {formatted("Add a letter at position {}.", at + 1),
            formatted("Add {} at position {}.", letter(next), at + 1), answer};
  }
  if (substitution_rule.is_step(from, next)) {
    return {formatted("Change letter {}.", at + 1),
            formatted("Change letter {} to {}.", at + 1, letter(next)), answer};
  }
  return {formatted("Rearrange the letters, from position {} on.", at + 1),
          formatted("Rearrange the letters, with {} at position {}.", letter(next), at + 1),
          answer};
}

}  // namespace

Hint hint(Searcher& searcher, std::string_view from, std::string_view to,
          const PlayOptions& options) {
  SearcherState& state = Access::state(searcher);
  state.run(from, to, {.allow_unlisted_end = options.allow_unlisted_end});
  Hint result{state.describe({})};
  if (!state.steps) return result;

  const LadderGraph ladders = state.ladders();
  result.solution.ladder = ladders.best();
  result.next = ladders.ranked_first_steps();
  if (!result.next.empty()) result.clues = clues_for(state.route.from.word, Word(result.next[0]));
  return result;
}

}  // namespace wordladder
