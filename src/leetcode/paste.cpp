// LeetCode problems as people paste it, from the English site or the Chinese one.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <wordladder/error.hpp>
#include <wordladder/leetcode.hpp>

#include "read/decode.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder {
namespace {

using namespace detail;

// The names of the first word, the last and the list: in 126 and 127, in 433, and in an older 433.
constexpr std::array<std::string_view, 9> keys = {
    "beginWord", "endWord", "wordList", "startGene", "endGene", "bank", "start", "end", "bank"};
// In a heading, an address or the code. Of two that start alike, the longer comes first.
using Title = std::pair<std::string_view, LeetCodeTask>;
constexpr auto titles = std::to_array<Title>({
    {"Word Ladder II", LeetCodeTask::every_ladder},
    {"单词接龙 II", LeetCodeTask::every_ladder},
    {"word-ladder-ii", LeetCodeTask::every_ladder},
    {"findLadders", LeetCodeTask::every_ladder},
    {"Word Ladder", LeetCodeTask::length},
    {"单词接龙", LeetCodeTask::length},
    {"word-ladder", LeetCodeTask::length},
    {"ladderLength", LeetCodeTask::length},
    {"Minimum Genetic Mutation", LeetCodeTask::mutations},
    {"最小基因变化", LeetCodeTask::mutations},
});
constexpr std::u32string_view double_quotes = U"\"“”„";
constexpr std::u32string_view single_quotes = U"'‘’";

class ProblemParser {
 public:
  explicit ProblemParser(std::string_view text) : text_(text), rest_(text) {}

  LeetCodePaste parse() {
    if (const std::size_t bad = find_invalid_utf8(text_); bad != npos) {
      rest_ = text_.substr(bad);
      fail("this is not valid UTF-8; save it as plain text in UTF-8", ErrorCode::bad_encoding);
    }
    if (trim(text_).empty()) throw Error(ErrorCode::malformed, "the problem is empty");
    LeetCodePaste paste{.task = shown_task()};
    const std::span<const std::string_view> genes = std::span(keys).subspan(3);
    if (!is_next([&] { return find_assignment(keys_, false); }) &&
        is_next([&] { return find_assignment(genes.first(3), true); })) {
      paste.task = LeetCodeTask::mutations;
      keys_ = genes;
    }
    // Later cases must assign text, as code that is pasted with them may use the same names.
    while (find_assignment(keys_, keys_.size() > 3 || !paste.cases.empty())) {
      paste.cases.push_back(parse_statement());
    }
    if (!paste.cases.empty()) return paste;
    rest_ = text_;
    if (!first_title() || !find_test_case()) rest_ = text_;
    while (paste.cases.empty() || find_test_case()) {
      paste.cases.push_back(parse_test_case());
    }
    return paste;
  }

 private:
  [[noreturn]] void fail(const std::string& cause, ErrorCode code = ErrorCode::malformed) const {
    const std::string_view before = text_.substr(0, text_.size() - rest_.size());
    const auto lines = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
    throw Error(code, cause, {.line = static_cast<std::uint64_t>(lines) + 1});
  }

  [[noreturn]] void expected(std::string_view what) const {
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    fail(formatted("expected {}, found {}", what, rest_.empty() ? "the end" : quote(line)));
  }

  // Takes the next code point if `matches` it.
  template <class Test>
  bool take_if(const Test& matches) {
    std::string_view after = rest_;
    if (after.empty() || !matches(take_point(after))) return false;
    rest_ = after;
    return true;
  }

  bool take_one_of(std::u32string_view points) {
    return take_if([&](char32_t point) { return points.find(point) != std::u32string_view::npos; });
  }

  // Asterisks and backticks come along when the statement is copied as Markdown.
  void skip_filler() {
    while (take_if(is_space) || take_one_of(U"\u200B\uFEFF*`")) {
    }
  }

  bool take_mark(std::u32string_view marks) {
    skip_filler();
    return take_one_of(marks);
  }

  // Whether `test` passes on the text from here, which stays where it is.
  template <class Test>
  bool is_next(const Test& test) {
    const std::string_view before = rest_;
    const bool passed = test();
    rest_ = before;
    return passed;
  }

  bool take_quote() { return take_mark(double_quotes) || take_mark(single_quotes); }

  // Only an older 433 has colons.
  bool take_key(std::string_view key) {
    const auto take = [&] {
      skip_filler();
      if (!rest_.starts_with(key)) return false;
      rest_.remove_prefix(key.size());
      return take_mark(keys_.size() > 3 || key == "bank" ? U"=＝:" : U"=＝");
    };
    return is_next(take) && take();
  }

  // Moves to the next key that is given a value. The prose above an example also names the keys,
  // as in "sk == endWord", but assigns nothing.
  bool find_assignment(std::span<const std::string_view> names, bool of_text) {
    const auto assigns = [&](std::string_view key) {
      return rest_.starts_with(key) && is_next([&] {
               if (!take_key(key) || take_mark(U"=")) return false;
               return !of_text || (take_mark(U"[［") && key == "bank") || take_quote();
             });
    };
    while (!rest_.empty() && std::ranges::none_of(names, assigns)) rest_.remove_prefix(1);
    return !rest_.empty();
  }

  // The page of each problem goes on to name the others.
  [[nodiscard]] std::optional<LeetCodeTask> first_title() const {
    const auto place = [&](const Title& title) { return text_.find(title.first); };
    const Title& first = *std::ranges::min_element(titles, {}, place);
    return place(first) == npos ? std::nullopt : std::optional(first.second);
  }

  LeetCodeTask shown_task() {
    const LeetCodeTask titled = first_title().value_or(LeetCodeTask::length);
    for (const std::string_view label : {"Expected", "预期结果", "Output", "输出"}) {
      const auto shows = [&](std::u32string_view marks) {
        const std::size_t at = text_.find(label);
        return at != npos && is_next([&] {
                 rest_ = text_.substr(at + label.size());
                 take_mark(U":：");
                 return take_mark(marks);
               });
      };
      if (shows(U"[［")) return LeetCodeTask::every_ladder;
      if (shows(U"0123456789") && titled == LeetCodeTask::every_ladder) return LeetCodeTask::length;
    }
    return titled;
  }

  std::string take_word(std::string_view what) {
    const bool doubled = take_mark(double_quotes);
    if (!doubled && !take_mark(single_quotes)) expected(formatted("{} in quotes", what));
    const std::string_view start = rest_;
    std::size_t size = 0;
    while (!take_one_of(doubled ? double_quotes : single_quotes)) {
      if (!take_if([](char32_t point) { return point != '\n' && point != '\r'; })) {
        fail("a quote is opened and never closed");
      }
      size = start.size() - rest_.size();
    }
    try {
      checked_.assign(start.substr(0, size));
    } catch (const Error& error) {
      fail(error.cause(), error.code());
    }
    return std::string(start.substr(0, size));
  }

  std::vector<std::string> take_list() {
    if (!take_mark(U"[［")) expected(formatted("{} in square brackets", keys_[2]));
    std::vector<std::string> words;
    const std::string what = formatted("a word of {}", keys_[2]);
    while (!take_mark(U"]］")) {
      words.push_back(take_word(what));
      if (take_mark(U"]］")) break;
      if (!take_mark(U",，")) expected(formatted("a comma or ] in {}", keys_[2]));
    }
    return words;
  }

  LeetCodeProblem parse_statement() {
    LeetCodeProblem problem;
    for (std::vector<std::size_t> missing{0, 1, 2}; !missing.empty(); take_mark(U",，;")) {
      std::size_t key = 0;
      while (key < keys_.size() &&
             (std::ranges::count(missing, key % 3) == 0 || !take_key(keys_[key])))
        ++key;
      if (key == keys_.size()) {
        skip_filler();
        expected(formatted("{} =", keys_[missing.front()]));
      }
      if (key % 3 == 0) problem.begin = take_word(keys_[key]);
      if (key % 3 == 1) problem.end = take_word(keys_[key]);
      if (key % 3 == 2) problem.words = take_list();
      std::erase(missing, key % 3);
    }
    return problem;
  }

  // Such as "Case 2:".
  void skip_label() {
    skip_filler();
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n\"'"));
    if (const std::size_t colon = std::min(line.find(':'), line.find("：")); colon != npos) {
      rest_.remove_prefix(colon);
      take_point(rest_);
    }
  }

  // Moves past any output to where quoted words lead up to a list, or to the end of the text.
  bool find_test_case() {
    const auto opens_case = [&] {
      skip_label();
      std::size_t quotes = 0;
      for (; quotes < 4 && take_quote(); ++quotes) {
        while (quotes % 2 == 0 && !is_next([&] { return take_quote(); }) &&
               take_if([](char32_t point) { return !is_space(point); })) {
        }
        if (quotes % 2 == 1) take_mark(U",，");
      }
      return quotes > 0 && (take_mark(U"[［") || rest_.empty());
    };
    while (skip_filler(), !rest_.empty() && !is_next(opens_case)) take_line(rest_);
    return !rest_.empty();
  }

  LeetCodeProblem parse_test_case() {
    skip_label();
    LeetCodeProblem problem;
    problem.begin = take_word("beginWord = \"...\", or the first word");
    take_mark(U",，");
    problem.end = take_word("endWord");
    take_mark(U",，");
    problem.words = take_list();
    return problem;
  }

  std::span<const std::string_view> keys_ = std::span(keys).first(3);
  std::string_view text_;
  std::string_view rest_;
  Word checked_{nullptr};
};

}  // namespace

LeetCodePaste parse_leetcode_cases(std::string_view text, const std::string& name) try {
  return ProblemParser(whole_text(memory_source(text))).parse();
} catch (const Error& error) {
  throw error.spelled(no_options).at({name, error.place().line});
}

LeetCodeProblem parse_leetcode(std::string_view text, const std::string& name) {
  return std::move(parse_leetcode_cases(text, name).cases.front());
}

}  // namespace wordladder
