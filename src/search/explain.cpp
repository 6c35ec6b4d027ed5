#include <algorithm>
#include <array>

#include "dictionary/tact.hpp"
#include "search/rungs.hpp"
#include "text/advice.hpp"

namespace wordladder {

using namespace detail;

namespace {

// "common " and the like, to stand before "word".
std::string_view kind_of_word(const DictionaryOptions& options) {
  return std::array{"", "inoffensive ", "common "}[static_cast<std::size_t>(options.only)];
}

// Then that is all there is to say of a word.
bool is_unread(const DictionaryState& state, std::string_view word) {
  return state.lexicon()->sounds() != nullptr && !has_sound(state.parse(word).folded());
}

std::string reach_of(const DictionaryState& state, const End& end, const Graph& graph) {
  LevelSearch search;
  const std::span<const Node> reached = search.flood(graph.links(), end.seeds()).reached();
  const std::span<const Node> others = reached.subspan(end.listed() ? 1 : 0);
  const std::string word = quote(end.word.spelling());
  if (others.empty())
    return formatted("{} makes no other {}word when you {}", word, kind_of_word(state.options()),
                     state.moves().instruction());
  if (others.size() > 5) return formatted("{} can reach {} words", word, grouped(others.size()));
  std::string few = formatted("{} can reach only {}", word, counted(others.size(), "word"));
  if (std::ranges::any_of(
          others, [&](Node node) { return is_hurtful(flavour_of(state, graph.words(), node)); }))
    return few;
  std::vector<std::string> names = graph.words().sorted_spellings(others);
  for (std::string& name : names) name = escape::terminal(name);
  return formatted("{} ({})", few, join(names, ", "));
}

std::string different_lengths(const Dictionary& dictionary, const Solution& solution) {
  const DictionaryState& state = state_of(dictionary);
  if (is_unread(state, solution.from) || is_unread(state, solution.to)) return {};
  const std::string_view unit = state.moves().unit();
  std::vector<std::string> remedies;
  for (const MoveRule* rule : all_rules) {
    if (!rule->changes_length) continue;
    Moves wider = dictionary.options().moves;
    wider.*rule->enabled = true;
    remedies.push_back(formatted("with {} it can {}", option("moves", join(move_names(wider), ",")),
                                 state.moves().worded(std::string(rule->instruction))));
  }
  return formatted("{} has {} and {} has {}, but a step keeps the number of {}s{}.",
                   quote(solution.from), counted(dictionary.letters(solution.from).size(), unit),
                   quote(solution.to), dictionary.letters(solution.to).size(), unit,
                   advice(remedies));
}

// Empty unless there would be a ladder but for the words that the options leave out.
std::string blocked_by_options(const Dictionary& dictionary, const Solution& solution) {
  const auto ladder_under = [&](const DictionaryOptions& options) {
    return Searcher(dictionary.with(options))
        .solve(solution.from, solution.to, {.allow_unlisted_end = true})
        .ladder;
  };
  DictionaryOptions options = dictionary.options();
  const Only only = options.only;
  const bool avoids = !options.avoid.empty();
  options.avoid.clear();
  if (avoids) {
    const Ladder ladder = ladder_under(options);
    for (std::size_t rung = 1; rung + 1 < ladder.size(); ++rung) {
      if (dictionary.contains(ladder[rung])) continue;
      return formatted(
          "Every ladder between them needs a word that you chose to avoid, such as {}{}.",
          quote(ladder[rung]), advice({"take it out of " + option("avoid")}));
    }
  }
  options.only = Only::any;
  if (only == Only::any || ladder_under(options).empty()) return {};
  return formatted("Every ladder between them needs {}{}{}.",
                   only == Only::common ? "an uncommon word" : "an offensive word",
                   avoids ? ", or one that you chose to avoid" : "",
                   advice({avoids ? formatted("drop {} and {}", option("only"), option("avoid"))
                                  : "drop " + option("only")}));
}

std::string not_connected(const Dictionary& dictionary, const Solution& solution) {
  if (std::string blocked = blocked_by_options(dictionary, solution); !blocked.empty())
    return blocked;
  const DictionaryState& state = state_of(dictionary);
  if (is_unread(state, solution.from)) return {};
  Route route(state);
  if (route.plan(state, solution.from, solution.to, true)) return {};
  return formatted("No ladder joins them: {}, and {}.", reach_of(state, route.from, *route.graph),
                   reach_of(state, route.to, *route.graph));
}

// The first rung that those before it cannot reach. If that is the last, it is the last rung from
// which the end cannot be reached. Nothing where only a repeated word is in the way.
std::string rung_at_fault(const DictionaryState& state, const Ladder& patterns) {
  Job job;
  const auto fit = [&](std::size_t first, std::size_t last) {
    const std::span some = std::span(patterns).subspan(first, last + 1 - first);
    return !Rungs(state, {some.begin(), some.end()}, true, job).choices(0, no_node).empty();
  };
  // By halving, as each trial is a search.
  const auto first_failure = [&](const auto& passes) {
    std::size_t low = 1;
    for (std::size_t high = patterns.size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (passes(middle))
        low = middle + 1;
      else
        high = middle;
    }
    return low;
  };
  const std::size_t last = patterns.size() - 1;
  const auto said = [&](std::size_t rung, std::string_view fault) {
    return formatted("No {}word for rung {}, {}, {}.", kind_of_word(state.options()), rung + 1,
                     quote(patterns[rung]), fault);
  };
  const std::size_t down = first_failure([&](std::size_t rung) { return fit(0, rung); });
  if (down < last) return said(down, "follows from the rungs before it");
  const std::size_t up = first_failure([&](std::size_t steps) { return fit(last - steps, last); });
  return up < last ? said(last - up, "leads on to the rungs after it") : "";
}

// The ends come first, as no change to the rungs could mend them.
std::vector<std::string> no_fit(const Dictionary& dictionary, const Solution& solution) {
  const DictionaryState& state = state_of(dictionary);
  const auto is_given = [&](const std::string& end) { return !has_wildcard(state.parse(end)); };
  std::vector<std::string> sentences{
      formatted("No ladder of distinct {}words from the list fits these rungs{}.",
                kind_of_word(state.options()),
                state.options().avoid.empty() ? "" : " without the words that you chose to avoid")};
  if (is_given(solution.to) && !dictionary.rarity(solution.to))
    return {explain_word(dictionary, solution.to)};
  const std::string start = is_given(solution.from) ? explain_word(dictionary, solution.from) : "";
  if (is_given(solution.from) && is_given(solution.to)) {
    const std::size_t length =
        Searcher(dictionary).length(solution.from, solution.to, {.allow_unlisted_end = true});
    if (length == 0) return {not_connected(dictionary, solution), start};
    if (solution.patterns.size() > 1 && length > solution.patterns.size()) {
      return {formatted("The shortest ladder has {} between its ends, and you gave {}.",
                        counted(length - 2, "rung"), solution.patterns.size() - 2),
              start};
    }
  }
  if (solution.patterns.size() > 2) sentences.push_back(rung_at_fault(state, solution.patterns));
  sentences.push_back(start);
  return sentences;
}

}  // namespace

std::string explain_word(const Dictionary& dictionary, std::string_view word) {
  if (dictionary.rarity(word)) return {};
  std::vector<std::string> close = dictionary.close_spellings(word);
  for (std::string& spelling : close) spelling = escape::terminal(spelling);
  return formatted("{} {}.{}", quote(dictionary.spelling(word)),
                   state_of(dictionary).absence_of(state_of(dictionary).parse(word)),
                   close.empty() ? "" : formatted(" Did you mean {}?", listed(close, "or")));
}

std::string explain(const Dictionary& dictionary, const Solution& solution,
                    const OptionSpeller& speller) {
  if (!solution.reason) return {};
  std::vector<std::string> sentences;
  switch (*solution.reason) {
    case Reason::different_lengths:
      sentences = {different_lengths(dictionary, solution), explain_word(dictionary, solution.from),
                   explain_word(dictionary, solution.to)};
      break;
    case Reason::end_not_listed: sentences = {explain_word(dictionary, solution.to)}; break;
    case Reason::not_connected:
      sentences = {not_connected(dictionary, solution), explain_word(dictionary, solution.from)};
      break;
    case Reason::no_fit: sentences = no_fit(dictionary, solution); break;
    case Reason::dead_end:
      return "Every way on leads back through a word already played. Undo a step.";
  }
  std::erase(sentences, "");
  return spell(join(sentences, " "), speller).text;
}

std::string explain(const Dictionary& dictionary, const Solution& solution) {
  return explain(dictionary, solution, no_options);
}

}  // namespace wordladder
