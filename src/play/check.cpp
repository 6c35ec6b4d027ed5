#include <array>
#include <set>
#include <wordladder/error.hpp>
#include <wordladder/play.hpp>

#include "dictionary/dictionary_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

std::string_view name(StepFault fault) noexcept {
  constexpr std::array names = {"unknown_word", "not_a_step", "repeated_word", "wrong_start",
                                "wrong_end"};
  return names[static_cast<std::size_t>(fault)];
}

CheckResult check(Searcher& searcher, const Ladder& ladder, const PlayOptions& options) {
  if (ladder.empty()) throw Error(ErrorCode::bad_argument, "there are no words to check");
  const Dictionary& dictionary = searcher.dictionary();
  const MoveSet& moves = state_of(dictionary).moves();
  CheckResult result{.steps = ladder.size() - 1};
  std::set<std::u32string> used;
  Word previous(nullptr);
  const auto check_end = [&](std::size_t index, const std::string& wanted, StepFault fault) {
    const DictionaryState& state = state_of(dictionary);
    if (wanted.empty() || state.parse(wanted) == state.parse(ladder[index])) return;
    result.problems.push_back(
        {index, fault,
         formatted("the ladder must {} {}, not {}",
                   fault == StepFault::wrong_start ? "start at" : "end at",
                   quote(dictionary.spelling(wanted)), quote(dictionary.spelling(ladder[index])))});
  };
  check_end(0, options.from, StepFault::wrong_start);
  for (std::size_t index = 0; index < ladder.size(); ++index) {
    const Word word = state_of(dictionary).parse(dictionary.spelling(ladder[index]));
    const bool last = index + 1 == ladder.size();
    const bool may_be_unlisted =
        last ? options.allow_unlisted_end || dictionary.rarity(ladder[index]) : index == 0;
    if (!may_be_unlisted && !dictionary.contains(ladder[index])) {
      result.problems.push_back(
          {index, StepFault::unknown_word,
           formatted("{} {}", quote(word.spelling()), state_of(dictionary).absence_of(word))});
    }
    if (index > 0 && !moves.is_step(previous, word)) {
      result.problems.push_back({index, StepFault::not_a_step,
                                 formatted("{} to {} {}", quote(previous.spelling()),
                                           quote(word.spelling()), moves.fault(previous, word))});
    }
    if (!used.insert(word.folded()).second) {
      result.problems.push_back({index, StepFault::repeated_word,
                                 formatted("{} is already in the ladder", quote(word.spelling()))});
    }
    result.ladder.push_back(word.spelling());
    previous = word;
  }
  check_end(result.steps, options.to, StepFault::wrong_end);
  const std::size_t length = searcher.length(options.from.empty() ? ladder.front() : options.from,
                                             options.to.empty() ? ladder.back() : options.to,
                                             {.allow_unlisted_end = options.allow_unlisted_end});
  if (length > 0) result.par = length - 1;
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
  return fields;
}

}  // namespace wordladder
