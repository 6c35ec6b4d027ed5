#include <algorithm>
#include <array>
#include <unordered_set>
#include <wordladder/error.hpp>

#include "play/steps.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

namespace {

constexpr std::uint64_t score_parts = 10'000;

// Half is for being valid. The rest is the ground gained, over the steps that this way takes.
double score_of(const CheckResult& result) {
  if (!result.par || !result.steps_left) return 0;
  const std::uint64_t gained = *result.par - std::min(*result.par, *result.steps_left);
  const std::uint64_t way = result.valid_steps + *result.steps_left;
  const std::uint64_t for_validity = result.valid() ? score_parts / 2 : 0;
  const std::uint64_t parts =
      for_validity + (way == 0 ? for_validity : score_parts / 2 * gained / way);
  return static_cast<double>(parts) / score_parts;
}

void measure(Searcher& searcher, const PlayOptions& options, CheckResult& result) {
  const Ladder& ladder = result.ladder;
  if (ladder.empty() && (options.from.empty() || options.to.empty())) return;
  const std::string& from = options.from.empty() ? ladder.front() : options.from;
  const std::string& to = options.to.empty() ? ladder.back() : options.to;
  const auto steps_from = [&](const std::string& word) -> std::optional<std::size_t> {
    const std::size_t length =
        searcher.length(word, to, {.allow_unlisted_end = options.allow_unlisted_end});
    return length == 0 ? std::nullopt : std::optional(length - 1);
  };
  const bool has_bad_step = !result.valid() && result.problems[0].kind != StepFault::wrong_end;
  result.valid_steps =
      has_bad_step ? std::max<std::size_t>(result.problems[0].index, 1) - 1 : result.steps;
  result.par = steps_from(from);
  if (result.valid() && result.par)
    result.steps_left = 0;
  else
    result.steps_left =
        result.valid_steps == 0 ? result.par : steps_from(ladder[result.valid_steps]);
  if (!options.from.empty() && !options.to.empty()) result.score = score_of(result);
}

}  // namespace

void detail::judge_step(const DictionaryState& dictionary, const Step& step, std::size_t index,
                        std::vector<StepProblem>& problems) {
  const auto report = [&](StepFault kind, std::string_view before, std::string_view after) {
    problems.push_back(
        {index, kind, formatted("{}{} {}", before, quote(step.word.spelling()), after)});
  };
  if (!step.is_allowed) report(StepFault::unknown_word, "", dictionary.absence_of(step.word));
  if (step.previous != nullptr && !dictionary.moves().is_step(*step.previous, step.word)) {
    report(StepFault::not_a_step, quote(step.previous->spelling()) + " to ",
           dictionary.moves().fault(*step.previous, step.word));
  }
  if (step.is_repeated) report(StepFault::repeated_word, "", "is already in the ladder");
}

std::string_view name(StepFault fault) noexcept {
  constexpr std::array names = {"unknown_word", "not_a_step", "repeated_word", "wrong_start",
                                "wrong_end",    "no_words",   "does_not_fit",  "already_solved"};
  return names[static_cast<std::size_t>(fault)];
}

CheckResult check(Searcher& searcher, const Ladder& ladder, const PlayOptions& options) {
  const Dictionary& dictionary = searcher.dictionary();
  const DictionaryState& state = state_of(dictionary);
  CheckResult result;
  std::unordered_set<std::u32string> used;
  Word previous(nullptr);
  const auto check_end = [&](std::size_t index, const std::string& wanted, StepFault fault) {
    if (wanted.empty() || state.parse(wanted) == state.parse(ladder[index])) return;
    result.problems.push_back(
        {index, fault,
         formatted("the ladder must {} {}, not {}",
                   fault == StepFault::wrong_start ? "start at" : "end at",
                   quote(dictionary.spelling(wanted)), quote(dictionary.spelling(ladder[index])))});
  };
  if (ladder.empty()) result.problems.push_back({0, StepFault::no_words, "there is no ladder"});
  for (std::size_t index = 0; index < ladder.size(); ++index) {
    if (index == 0) check_end(index, options.from, StepFault::wrong_start);
    Word word = state.parse(dictionary.spelling(ladder[index]));
    const bool last = index + 1 == ladder.size();
    const bool may_be_unlisted =
        last ? options.allow_unlisted_end || dictionary.rarity(ladder[index]) : index == 0;
    judge_step(
        state,
        {index == 0 ? nullptr : &previous, word,
         may_be_unlisted || dictionary.contains(ladder[index]), !used.insert(word.folded()).second},
        index, result.problems);
    if (last) check_end(index, options.to, StepFault::wrong_end);
    result.ladder.push_back(word.spelling());
    result.steps = index;
    previous = std::move(word);
  }
  measure(searcher, options, result);
  return result;
}

Plain describe(const StepProblem& problem) {
  Plain fields;
  fields.set("index", problem.index)
      .set("kind", name(problem.kind))
      .set("message", problem.message);
  return fields;
}

Plain describe(const CheckResult& result) {
  Plain fields;
  fields.set("valid", result.valid()).set("steps", result.steps).set("par", result.par);
  fields.set("ladder", result.ladder).set("problems", result.problems);
  fields.set("valid_steps", result.valid_steps).set("steps_left", result.steps_left);
  if (result.score) fields.set("score", Plain::Decimal{decimal(*result.score)});
  return fields;
}

}  // namespace wordladder
