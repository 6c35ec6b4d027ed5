// Runs a solution until it fails, and then makes the failing case as small as it can be.

#include <algorithm>
#include <array>
#include <wordladder/error.hpp>
#include <wordladder/judge.hpp>
#include <wordladder/text.hpp>

#include "leetcode/trial.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {
namespace {

using namespace detail;
using std::chrono::milliseconds;

Plain plain_answer(const CaseAnswer& answer) {
  if (const auto* const number = std::get_if<std::int64_t>(&answer))
    return Plain::Decimal{std::to_string(*number)};
  if (const auto* const ladders = std::get_if<std::vector<Ladder>>(&answer)) return *ladders;
  const auto& text = std::get<std::string>(answer);
  return text.empty() ? Plain() : Plain(text);
}

std::string shown_answer(const CaseAnswer& answer) {
  std::string text;
  if (const auto* const output = std::get_if<std::string>(&answer)) {
    for (std::string_view rest = *output; !rest.empty();)
      text += (text.empty() ? "" : "\n          ") + escape::terminal(take_line(rest));
    return text.empty() ? "nothing" : text;
  }
  write_json(plain_answer(answer), [&](std::string_view piece) { text += piece; });
  return escape::terminal(trim(text));
}

std::string report_of(const Trial& failure, milliseconds limit) {
  const auto& [begin, end, words] = failure.problem;
  std::string heading = failure.verdict == Verdict::wrong ? "Wrong answer" : "It crashed";
  std::string got = shown_answer(failure.got);
  if (failure.verdict == Verdict::slow) {
    heading = "Too slow";
    got = formatted("nothing in {} ms", limit.count());
  }
  std::string ladder = "A shortest ladder: " + join(failure.ladder, " → ");
  if (failure.ladder.size() > 12)
    ladder = formatted("A shortest ladder has {} words.", failure.ladder.size());
  if (failure.ladder.empty()) {
    ladder = std::ranges::count(words, end) == 0
                 ? formatted("There is no ladder: {} is not in the list.", end)
                 : formatted("There is no ladder: no steps lead from {} to {}.", begin, end);
  }
  return formatted("{} on this case of {}:\n\n{}\nExpected: {}\nGot:      {}\n{}\n", heading,
                   counted(words.size(), "word"), format_leetcode(failure.problem),
                   shown_answer(failure.expected), got, ladder);
}

class Judge {
 public:
  Judge(const Runner& run, const JudgeOptions& options) : run_(run), options_(options) {}

  Judgement judge() {
    const std::vector<JudgeCase> cases = judge_cases(options_.task, options_.seed);
    total_ = cases.size();
    for (const auto& [problem, strain] : cases) {
      Trial trial = try_case(problem, options_.time_limit);
      if (trial.verdict == Verdict::slow)
        trial = try_again(problem, strain);
      else if (trial.verdict != Verdict::accepted)
        shrink(trial, options_.time_limit);
      if (trial.verdict != Verdict::accepted) return failed(trial, strain);
      ++passed_;
    }
    return {.passed = passed_, .report = formatted("Accepted: all {} cases pass.\n", passed_)};
  }

 private:
  Trial try_case(const LeetCodeProblem& problem, milliseconds limit) {
    if (options_.progress && !options_.progress({"judging", passed_, total_}))
      throw Error(ErrorCode::cancelled, "cancelled");
    Trial trial = trial_of(problem, options_.task);
    const auto start = std::chrono::steady_clock::now();
    Attempt attempt = run_(problem, limit);
    const auto taken = std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - start);
    if (taken > limit && attempt.ending == Verdict::accepted) attempt = {Verdict::slow};
    if (attempt.ending == Verdict::accepted) quickest_ = std::min(quickest_, taken);
    record(trial, attempt);
    return trial;
  }

  // The machine may have been busy, so a slow run gets a second try. A hang is first shrunk under
  // a short limit, as every try waits for it.
  Trial try_again(const LeetCodeProblem& problem, Strain strain) {
    Trial trial{problem, Verdict::slow};
    if (strain == Strain::none)
      shrink(trial, std::min(options_.time_limit, 4 * quickest_ + milliseconds(100)));
    trial = try_case(trial.problem, options_.time_limit);
    if (trial.verdict != Verdict::slow) trial = try_case(problem, options_.time_limit);
    if (trial.verdict != Verdict::slow && trial.verdict != Verdict::accepted)
      shrink(trial, options_.time_limit);
    return trial;
  }

  // Takes any smaller case that fails in the same way, until there is none.
  void shrink(Trial& failure, milliseconds limit) {
    const auto take = [&](const LeetCodeProblem& smaller) {
      if (smaller.words.size() < bounds_of(options_.task).fewest_words) return false;
      Trial trial = try_case(smaller, limit);
      if (trial.verdict != failure.verdict) return false;
      failure = std::move(trial);
      return true;
    };
    while (drop_words(failure.problem, take) || move_an_end(failure.problem, take)) {
    }
  }

  // Half of the list at a time, then quarters, down to single words.
  template <class Take>
  static bool drop_words(const LeetCodeProblem& problem, const Take& take) {
    const std::size_t before = problem.words.size();
    for (auto run = std::ssize(problem.words); run > 0; run /= 2) {
      for (std::ptrdiff_t at = 0; at + run <= std::ssize(problem.words);) {
        LeetCodeProblem smaller = problem;
        smaller.words.erase(smaller.words.begin() + at, smaller.words.begin() + at + run);
        if (!take(smaller)) at += run;
      }
    }
    return problem.words.size() < before;
  }

  // No rung can be dropped from a bare ladder, but the ladder can start later or finish sooner.
  template <class Take>
  static bool move_an_end(const LeetCodeProblem& problem, const Take& take) {
    return std::ranges::any_of(Ladder(problem.words), [&](const std::string& word) {
      if (word == problem.begin || word == problem.end) return false;
      LeetCodeProblem later{word, problem.end, problem.words};
      LeetCodeProblem sooner{problem.begin, word, problem.words};
      std::erase(later.words, word);
      std::erase(sooner.words, problem.end);
      return (are_one_step_apart(word, problem.begin) && take(later)) ||
             (are_one_step_apart(word, problem.end) && sooner.words.size() < problem.words.size() &&
              take(sooner));
    });
  }

  Judgement failed(const Trial& failure, Strain strain) {
    const auto run = [&](const LeetCodeProblem& other) {
      return try_case(other, options_.time_limit);
    };
    Judgement judgement{failure.verdict,
                        passed_,
                        failure.problem,
                        plain_answer(failure.expected),
                        plain_answer(failure.got),
                        failure.ladder,
                        mistake_in(failure, strain, options_.task, run),
                        report_of(failure, options_.time_limit)};
    if (failure.verdict == Verdict::slow && quickest_ == options_.time_limit)
      judgement.mistake =
          "It answered no case in time. If it is only slow to start, raise the limit.";
    if (!judgement.mistake.empty()) judgement.report += judgement.mistake + "\n";
    return judgement;
  }

  const Runner& run_;
  const JudgeOptions& options_;
  std::uint64_t passed_ = 0;
  std::uint64_t total_ = 0;
  milliseconds quickest_ = options_.time_limit;
};

}  // namespace

std::string_view name(Verdict verdict) {
  constexpr std::array names{"accepted", "wrong", "slow", "crashed"};
  return names.at(static_cast<std::size_t>(verdict));
}

Judgement judge_runner(const Runner& run, const JudgeOptions& options) {
  if (options.time_limit < milliseconds(1) || options.time_limit > std::chrono::hours(1))
    throw Error(ErrorCode::bad_argument, "the time limit must be from 0.001 to 3,600 seconds");
  return Judge(run, options).judge();
}

Plain describe(const Judgement& judgement) {
  const auto& [verdict, passed, problem, expected, got, ladder, mistake, report] = judgement;
  return Plain()
      .set("verdict", name(verdict))
      .set("case", problem ? describe(*problem) : Plain())
      .set("expected", expected)
      .set("got", got)
      .set("ladder", ladder)
      .set("mistake", mistake.empty() ? Plain() : Plain(mistake))
      .set("passed", passed);
}

}  // namespace wordladder
