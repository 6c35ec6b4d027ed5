// Names the mistake behind a failure. One wrong answer fits many mistakes, so a guess is put to the
// test on a second case.

#include <algorithm>
#include <set>
#include <wordladder/text.hpp>

#include "leetcode/trial.hpp"
#include "support/format.hpp"

namespace wordladder::detail {
namespace {

template <class Change>
void change_words(LeetCodeProblem& problem, const Change& change) {
  change(problem.begin);
  change(problem.end);
  std::ranges::for_each(problem.words, change);
}

class Diagnosis {
 public:
  Diagnosis(const Trial& failure, LeetCodeTask task, const TryCase& run)
      : failure_(failure), problem_(failure.problem), task_(task), run_(run) {}

  [[nodiscard]] std::string sentence() const {
    if (failure_.got.index() != failure_.expected.index()) return wrong_form();
    for (const auto guess :
         {&Diagnosis::unlisted_end, &Diagnosis::miscount, &Diagnosis::bad_ladders,
          &Diagnosis::longer_ladder, &Diagnosis::step_not_tried}) {
      if (std::string found = (this->*guess)(); !found.empty()) return found;
    }
    return {};
  }

 private:
  // The words in the ladder that an answer stands for, or 0.
  [[nodiscard]] std::int64_t length_of(const CaseAnswer& answer) const {
    if (const auto* const ladders = std::get_if<std::vector<Ladder>>(&answer))
      return ladders->empty() ? 0 : std::ssize(std::ranges::max(*ladders, {}, &Ladder::size));
    const auto* const number = std::get_if<std::int64_t>(&answer);
    if (number == nullptr) return 0;
    return std::clamp<std::int64_t>(*number, -2, 1'000'000) + (is_of_genes() ? 1 : 0);
  }

  [[nodiscard]] std::int64_t excess(const Trial& trial) const {
    return length_of(trial.got) - std::ssize(trial.ladder);
  }

  [[nodiscard]] bool is_of_genes() const { return task_ == LeetCodeTask::mutations; }
  [[nodiscard]] bool passes(const LeetCodeProblem& problem) const {
    return run_(problem).verdict == Verdict::accepted;
  }

  [[nodiscard]] bool passes_bare_ladder() const {
    const Ladder& ladder = failure_.ladder;
    return passes({problem_.begin, problem_.end, {ladder.begin() + 1, ladder.end()}});
  }

  // A case from AAAAAAAA, in the letters of this problem.
  [[nodiscard]] LeetCodeProblem probe(const std::string& end, const Ladder& words) const {
    LeetCodeProblem made{"AAAAAAAA", end, words};
    if (!is_of_genes()) change_words(made, [](std::string& word) { word = normalize(word); });
    return made;
  }

  [[nodiscard]] std::string wrong_form() const {
    const bool wants_ladders = task_ == LeetCodeTask::every_ladder;
    if (std::holds_alternative<std::string>(failure_.got))
      return wants_ladders ? "The answer must be a list of ladders."
                           : "The answer must be a number.";
    return wants_ladders ? "That is an answer to problem 127 or 433, and this is 126."
                         : "That is an answer to problem 126, which is not the one being judged.";
  }

  [[nodiscard]] std::string unlisted_end() const {
    if (std::ranges::count(problem_.words, problem_.end) > 0) return {};
    LeetCodeProblem listed = problem_;
    listed.words.push_back(listed.end);
    const Trial trial = run_(listed);
    if (trial.ladder.empty() || trial.verdict != Verdict::accepted || trial.got != failure_.got)
      return {};
    return "It accepts an end that is not in the list. Check that the list has it.";
  }

  [[nodiscard]] std::string miscount() const {
    if (task_ == LeetCodeTask::every_ladder) return {};
    const std::int64_t always =
        excess(run_(probe("CGTAAAAA", {"CAAAAAAA", "CGAAAAAA", "CGTAAAAA"})));
    if (failure_.ladder.empty()) {
      if (always != 0 || passes(probe("CCCCCCCC", {"CCCCCCCC"}))) return {};
      return formatted("With no ladder, the answer must be {}.", is_of_genes() ? -1 : 0);
    }
    if (always != excess(failure_) || std::abs(always) != 1) return {};
    if (always > 0 && is_of_genes()) return "It counts genes, but the problem asks for steps.";
    if (always > 0 || is_of_genes()) return "Its count is off by one, on a long ladder as on this.";
    return "It counts steps, but the problem asks for words. Count the first word too.";
  }

  [[nodiscard]] std::string bad_ladders() const {
    const auto* const got = std::get_if<std::vector<Ladder>>(&failure_.got);
    if (got == nullptr || got->empty()) return {};
    const auto joins_ends = [&](const Ladder& ladder) {
      return !ladder.empty() && ladder.front() == problem_.begin && ladder.back() == problem_.end;
    };
    if (!std::ranges::all_of(*got, joins_ends))
      return "Each ladder must start with the first word, and finish with the last.";
    if (std::ranges::adjacent_find(*got) != got->end()) return "It gives the same ladder twice.";
    if (!std::ranges::includes(std::get<std::vector<Ladder>>(failure_.expected), *got)) return {};
    return "It misses a ladder that ties. A word may be reached from several on the level before, "
           "so mark words as visited only once their level is done.";
  }

  [[nodiscard]] std::string longer_ladder() const {
    if (failure_.ladder.empty() || excess(failure_) <= 0 || !passes_bare_ladder()) return {};
    // With dead ends but no detour, even a search in the wrong order counts right.
    const LeetCodeProblem tree =
        probe("CGTAAAAA", {"AAAAAAAC", "CAAAAAAA", "CAAAAACA", "CGAAAAAA", "CGTAAAAA"});
    if (task_ != LeetCodeTask::every_ladder && excess(run_(tree)) > 0)
      return "Its count grows with words that are not on the ladder. Add one for each level of the "
             "search, not for each word.";
    return "It finds a ladder that is not the shortest. Take words from a queue in the order that "
           "they were found, and stop at the first level that has the end.";
  }

  // Swapping two letters, or moving every word's letters along, keeps the shape of a case.
  template <class Change>
  [[nodiscard]] bool passes_after(const Change& change) const {
    LeetCodeProblem other = problem_;
    change_words(other, change);
    return passes(other);
  }

  [[nodiscard]] std::string step_not_tried() const {
    const Ladder& ladder = failure_.ladder;
    if (ladder.empty() || length_of(failure_.got) != 0 || passes_bare_ladder()) return {};
    const std::string_view alphabet = bounds_of(task_).alphabet;
    std::set<std::size_t> places;
    std::set<char> letters;
    for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
      const auto [from, to] = std::ranges::mismatch(ladder[rung - 1], ladder[rung]);
      places.insert(static_cast<std::size_t>(to - ladder[rung].begin()));
      letters.insert({*from, *to});
    }
    const auto turn = [](std::string& word) { std::ranges::rotate(word, word.begin() + 1); };
    if (places.size() == 1 && passes_after(turn))
      return formatted("It never changes letter {} of {}. Check the loop over the positions.",
                       *places.begin() + 1, problem_.begin.size());
    std::string spares(alphabet.substr(1));
    std::erase_if(spares, [&](char letter) { return letters.contains(letter); });
    const char spare = spares.empty() ? alphabet[0] : spares[0];
    for (const char letter : letters) {
      const auto swap = [&](std::string& word) {
        for (char& each : word)
          if (each == letter || each == spare) each = each == letter ? spare : letter;
      };
      if (passes_after(swap))
        return formatted("It never tries the letter {}. Check the loop over the alphabet.",
                         std::string(1, letter));
    }
    return {};
  }

  const Trial& failure_;
  const LeetCodeProblem& problem_;
  LeetCodeTask task_;
  const TryCase& run_;
};

}  // namespace

std::string mistake_in(const Trial& failure, Strain strain, LeetCodeTask task, const TryCase& run) {
  if (failure.verdict == Verdict::wrong) return Diagnosis(failure, task, run).sentence();
  if (failure.verdict != Verdict::slow) return {};
  if (strain == Strain::none)
    return "So small a case takes no time, so it may never end. Mark each word as visited.";
  if (strain == Strain::size)
    return "The time grows too fast with the list. Keep the words in a set, and find neighbours by "
           "changing each letter, not by comparing every word.";
  if (task == LeetCodeTask::every_ladder)
    return "It follows ladders that lead nowhere, and here there are very many. Search first, "
           "noting each word's parents, and only then build the ladders, back from the end.";
  return "It looks at a word again for each way to it, and here there are very many. Mark a word "
         "as "
         "visited when it joins the queue, not when it leaves.";
}

}  // namespace wordladder::detail
