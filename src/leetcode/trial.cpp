#include "leetcode/trial.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <wordladder/text.hpp>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// As JSON has them, or as Python, Java or Go prints them.
std::optional<CaseAnswer> read_ladders(std::string_view text) {
  constexpr std::string_view marks = "[], \t\r\n\"'";
  std::vector<Ladder> ladders;
  int depth = 0;
  for (bool is_first = true; !text.empty(); is_first = false) {
    const std::string_view word = text.substr(0, text.find_first_of(marks));
    if ((depth == 0) != is_first || (!word.empty() && depth != 2)) return {};
    if (!word.empty()) ladders.back().emplace_back(word);
    if (text[0] == '[' && ++depth == 2) ladders.emplace_back();
    if (text[0] == ']') --depth;
    if (depth < 0 || depth > 2 || (is_first && depth == 0)) return {};
    text.remove_prefix(std::max<std::size_t>(word.size(), 1));
    if (depth == 0 && text.empty()) {
      std::ranges::sort(ladders);
      return ladders;
    }
  }
  return {};
}

std::optional<CaseAnswer> read_answer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault == std::errc() && end == text.data() + text.size()) return number;
  return read_ladders(text);
}

// Enough for the end of a traceback.
std::string last_lines(std::string_view text, std::size_t count) {
  constexpr std::size_t most_bytes = 1000;
  std::size_t start = text.size();
  for (; count > 0 && start != npos && start > 0; --count) start = text.rfind('\n', start - 1);
  text.remove_prefix(start == npos || start == text.size() ? 0 : start + 1);
  return std::string(text.substr(0, most_bytes)) + (text.size() > most_bytes ? "…" : "");
}

}  // namespace

Trial trial_of(const LeetCodeProblem& problem, LeetCodeTask task) {
  Searcher searcher(Dictionary(WordList(problem.words), {.threads = 1}));
  const ShortestLadders ladders = searcher.shortest_ladders(problem.begin, problem.end);
  std::string text;
  write_leetcode_answer(ladders, task, [&](std::string_view piece) { text += piece; });
  Trial trial{.problem = problem, .ladder = ladders.best().ladder};
  trial.expected = read_answer(trim(text)).value_or(CaseAnswer());
  if (task != LeetCodeTask::mutations) return trial;
  for (std::string& gene : trial.ladder)
    for (char& letter : gene) letter = static_cast<char>(letter - 'a' + 'A');
  return trial;
}

void record(Trial& trial, const Attempt& attempt) {
  const std::string_view output = trim(attempt.output);
  trial.verdict = attempt.ending;
  if (attempt.ending != Verdict::accepted) {
    trial.got = last_lines(output, 8);
    return;
  }
  std::optional<CaseAnswer> answer = read_answer(output);
  if (!answer) answer = read_answer(trim(output.substr(output.rfind('\n') + 1)));
  trial.got = answer ? *answer : last_lines(output, 1);
  if (trial.got != trial.expected) trial.verdict = Verdict::wrong;
}

}  // namespace wordladder::detail
