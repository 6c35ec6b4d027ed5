#include <algorithm>
#include <cstdlib>
#include <deque>
#include <map>
#include <set>
#include <thread>
#include <unordered_set>

#include "leetcode/trial.hpp"
#include "leetcode_bounds.hpp"
#include "reference.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

enum class Bug : std::uint8_t {
  none,
  counts_steps,
  takes_unlisted_end,
  stack,
  no_z,
  no_a,
  no_last_place,
  no_first_place,
  wrong_for_none,
  counts_every_word,
  refuses_listed_start,
  counts_genes,
  marks_within_level,
  keeps_longer,
  takes_one_neighbour,
  levels_for_none,
  never_marks,
  marks_late,
  compares_all,
  follows_every_ladder,
};

// A learner's breadth-first search with one bug. Its work is counted, so that no test is timed.
class Learner {
 public:
  Learner(Bug bug, LeetCodeTask task, const LeetCodeProblem& problem)
      : bug_(bug),
        task_(task),
        problem_(problem),
        words_(problem.words.begin(), problem.words.end()) {}

  Attempt attempt() {
    if (bug_ == Bug::takes_unlisted_end) words_.insert(problem_.end);
    const Plain answer = task_ == LeetCodeTask::every_ladder ? Plain(ladders()) : number();
    if (is_spent()) return {Verdict::slow};
    Attempt done;
    write_json(answer, [&](std::string_view piece) { done.output += piece; });
    return done;
  }

 private:
  // A textbook search takes under half of this.
  [[nodiscard]] bool is_spent() const { return work_ > 600 * (problem_.words.size() + 500); }

  Strings neighbours(const std::string& word) {
    work_ += 26 * word.size();
    if (bug_ == Bug::compares_all) work_ += words_.size();
    Strings found;
    const std::size_t last = word.size() - (bug_ == Bug::no_last_place ? 1 : 0);
    for (std::size_t at = bug_ == Bug::no_first_place ? 1 : 0; at < last; ++at) {
      std::string other = word;
      for (const char letter : detail::bounds_of(task_).alphabet) {
        if ((bug_ == Bug::no_z && letter == 'z') || (bug_ == Bug::no_a && letter == 'a')) continue;
        other[at] = letter;
        if (other != word && words_.contains(other)) found.push_back(other);
      }
    }
    if (bug_ == Bug::takes_one_neighbour && found.size() > 1) found.resize(1);
    return found;
  }

  int length() {
    if (bug_ == Bug::refuses_listed_start && words_.contains(problem_.begin)) return 0;
    std::deque<std::pair<std::string, int>> queue{{problem_.begin, 1}};
    std::set<std::string> seen{problem_.begin};
    int deepest = 0;
    for (int taken = 1; !queue.empty() && !is_spent(); ++taken) {
      if (bug_ == Bug::stack) std::swap(queue.front(), queue.back());
      const auto [word, length] = queue.front();
      queue.pop_front();
      if (word == problem_.end) return bug_ == Bug::counts_every_word ? taken : length;
      deepest = length;
      if (bug_ == Bug::marks_late) seen.insert(word);
      for (const std::string& next : neighbours(word)) {
        if (seen.contains(next)) continue;
        if (bug_ != Bug::marks_late && bug_ != Bug::never_marks) seen.insert(next);
        queue.emplace_back(next, length + 1);
      }
    }
    return bug_ == Bug::levels_for_none ? deepest + 1 : 0;
  }

  Plain number() {
    int answer = length();
    if (answer == 0 && bug_ == Bug::wrong_for_none) answer = task_ == LeetCodeTask::length ? -1 : 1;
    if (answer > 0 && bug_ == Bug::counts_steps) --answer;
    if (task_ == LeetCodeTask::mutations && (answer == 0 || bug_ != Bug::counts_genes)) --answer;
    return Plain::Decimal{std::to_string(answer)};
  }

  std::vector<Ladder> ladders() {
    std::map<std::string, Strings> parents{{problem_.begin, {}}};
    std::map<std::string, std::size_t> ways{{problem_.begin, 1}};
    for (Strings level{problem_.begin}; !level.empty() && !parents.contains(problem_.end);) {
      std::map<std::string, Strings> next;
      for (const std::string& word : level) {
        if (bug_ == Bug::follows_every_ladder && !is_spent()) work_ += ways[word];
        for (const std::string& other : neighbours(word)) {
          if (parents.contains(other)) continue;
          if (bug_ == Bug::marks_within_level && next.contains(other)) continue;
          next[other].push_back(word);
          ways[other] += ways[word];
        }
      }
      level.clear();
      for (const auto& entry : next) level.push_back(parents.insert(entry).first->first);
    }
    if (!parents.contains(problem_.end)) return {};
    if (bug_ == Bug::keeps_longer) {
      parents[problem_.end] = neighbours(problem_.end);
      std::erase_if(parents[problem_.end], [&](auto& word) { return !parents.contains(word); });
      if (parents[problem_.end].empty() || detail::are_one_step_apart(problem_.begin, problem_.end))
        parents[problem_.end] = {problem_.begin};
    }
    return traced_back(parents);
  }

  std::vector<Ladder> traced_back(std::map<std::string, Strings>& parents) const {
    std::vector<Ladder> done;
    for (std::vector<Ladder> open{{problem_.end}}; !open.empty();) {
      const Ladder tail = open.back();
      open.pop_back();
      if (tail.front() == problem_.begin) done.push_back(tail);
      for (const std::string& parent : parents[tail.front()]) {
        Ladder& longer = open.emplace_back(tail);
        longer.insert(longer.begin(), parent);
      }
    }
    return done;
  }

  Bug bug_;
  LeetCodeTask task_;
  const LeetCodeProblem& problem_;
  std::unordered_set<std::string> words_;
  std::size_t work_ = 0;
};

Judgement judge_learner(Bug bug, std::uint64_t number, std::uint64_t seed) {
  const LeetCodeTask task = leetcode_task(number);
  const auto run = [&](const LeetCodeProblem& problem, std::chrono::milliseconds /*limit*/) {
    return Learner(bug, task, problem).attempt();
  };
  return judge_runner(run, {task, seed, std::chrono::hours(1)});
}

struct Flawed {
  Bug bug;
  std::uint64_t problem;
  std::string_view mistake;
  Verdict verdict = Verdict::wrong;
};

class Judge : public testing::TestWithParam<Flawed> {};

TEST_P(Judge, CatchesShrinksAndNamesABugOnEverySeed) {
  const auto [bug, number, mistake, verdict] = GetParam();
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Judgement judgement = judge_learner(bug, number, seed);
    SCOPED_TRACE(judgement.report.substr(0, 1000));
    ASSERT_EQ(judgement.verdict, verdict);
    EXPECT_EQ(judgement.mistake.substr(0, mistake.empty() ? 1 : mistake.size()), mistake);
    const LeetCodeProblem problem = judgement.failed_case.value_or(LeetCodeProblem());
    const LeetCodeTask task = leetcode_task(number);
    expect_within_bounds(problem, task);
    if (verdict == Verdict::slow && bug != Bug::never_marks) continue;
    EXPECT_LE(problem.words.size(), 8U);
    for (std::size_t at = 0; at < problem.words.size() && problem.words.size() > 1; ++at) {
      LeetCodeProblem smaller = problem;
      std::erase(smaller.words, problem.words[at]);
      const Attempt attempt = Learner(bug, task, smaller).attempt();
      EXPECT_NE(attempt.ending, Verdict::slow);
      EXPECT_EQ(attempt.output, Learner(Bug::none, task, smaller).attempt().output);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Bugs, Judge,
                         testing::ValuesIn(std::vector<Flawed>{
                             {Bug::counts_steps, 127, "It counts steps"},
                             {Bug::takes_unlisted_end, 127, "It accepts an end"},
                             {Bug::takes_unlisted_end, 126, "It accepts an end"},
                             {Bug::takes_unlisted_end, 433, "It accepts an end"},
                             {Bug::stack, 127, "It finds a ladder that is not"},
                             {Bug::stack, 433, "It finds a ladder that is not"},
                             {Bug::no_z, 127, "It never tries the letter z"},
                             {Bug::no_a, 126, "It never tries the letter a"},
                             {Bug::no_last_place, 127, "It never changes letter 3 of 3"},
                             {Bug::no_first_place, 127, "It never changes letter 1 of 3"},
                             {Bug::no_first_place, 433, "It never changes letter 1 of 8"},
                             {Bug::wrong_for_none, 127, "With no ladder, the answer must be 0"},
                             {Bug::wrong_for_none, 433, "With no ladder, the answer must be -1"},
                             {Bug::counts_every_word, 127, "Its count grows"},
                             {Bug::refuses_listed_start, 127, ""},
                             {Bug::takes_one_neighbour, 127, ""},
                             {Bug::levels_for_none, 127, "With no ladder, the answer must be 0"},
                             {Bug::counts_genes, 433, "It counts genes"},
                             {Bug::marks_within_level, 126, "It misses a ladder that ties"},
                             {Bug::keeps_longer, 126, "It finds a ladder that is not"},
                             {Bug::never_marks, 127, "So small a case", Verdict::slow},
                             {Bug::marks_late, 127, "It looks at a word again", Verdict::slow},
                             {Bug::compares_all, 127, "The time grows", Verdict::slow},
                             {Bug::follows_every_ladder, 126, "It follows ladders", Verdict::slow},
                         }));

TEST(Judging, EveryCaseIsWithinTheSitesBounds) {
  for (const std::uint64_t number : {126U, 127U, 433U}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      for (const auto& [problem, strain] : detail::judge_cases(leetcode_task(number), seed)) {
        expect_within_bounds(problem, leetcode_task(number));
        EXPECT_TRUE(std::ranges::none_of(problem.words, detail::is_rude));
        if (number != 126) continue;
        const detail::Trial right = detail::trial_of(problem, LeetCodeTask::every_ladder);
        EXPECT_LE(std::get<std::vector<Ladder>>(right.expected).size() * right.ladder.size(),
                  100'000U);
      }
    }
  }
}

TEST(Judging, AcceptsWhatIsRight) {
  for (const std::uint64_t number : {126U, 127U, 433U})
    EXPECT_EQ(judge_learner(Bug::none, number, 1).verdict, Verdict::accepted) << number;
  for (const auto search : {reference::bfs, reference::level, reference::bidirectional}) {
    const auto run = [&](const LeetCodeProblem& problem, std::chrono::milliseconds /*limit*/) {
      const auto& [begin, end, words] = problem;
      return Attempt{.output = std::to_string(search(begin, end, {words.begin(), words.end()}))};
    };
    const Judgement judgement = judge_runner(run, {.time_limit = std::chrono::hours(1)});
    EXPECT_TRUE(judgement && !judgement.failed_case && judgement.passed > 50) << judgement.report;
  }
}

// NOLINTBEGIN(readability-identifier-naming,readability-convert-member-functions-to-static,performance-unnecessary-value-param)
struct Pasted {
  int ladderLength(std::string beginWord, std::string endWord, std::vector<std::string>& wordList) {
    return ladder_length(beginWord, endWord, wordList) == 0 ? 0 : ++calls;
  }
  std::vector<Ladder> findLadders(std::string /*begin*/, std::string /*end*/, Ladder& words) {
    return {{words.at(words.size())}};
  }
  int calls = 1;
};
// NOLINTEND(readability-identifier-naming,readability-convert-member-functions-to-static,performance-unnecessary-value-param)

TEST(Judging, TakesAPastedClass) {
  const JudgeOptions patient{.time_limit = std::chrono::minutes(1)};
  const Judgement wrong = judge(&Pasted::ladderLength, patient);
  EXPECT_NE(wrong.report.find("Expected: 3\nGot:      2\n"), std::string::npos) << wrong.report;
  const Judgement crashed = judge(&Pasted::findLadders, patient);
  EXPECT_EQ(crashed.verdict, Verdict::crashed);
  EXPECT_NE(crashed.report.find("Expected: ["), std::string::npos) << crashed.report;
}

#ifndef _WIN32
TEST(Judging, OutlivesAFunctionThatDiesOrHangs) {
  const auto dies = [](auto&&...) -> int { std::_Exit(3); };
  const Judgement crashed = judge(dies, {.time_limit = std::chrono::minutes(1)});
  EXPECT_NE(crashed.report.find("Exit status 3"), std::string::npos) << crashed.report;
  const auto hangs = [](auto&&...) {
    return std::this_thread::sleep_for(std::chrono::hours(1)), 0;
  };
  EXPECT_EQ(judge(hangs, {.time_limit = std::chrono::milliseconds(20)}).verdict, Verdict::slow);
}
#endif

}  // namespace
}  // namespace wordladder::test
