// A LeetCode problem as people paste it, from the English site or the Chinese one.

#include <algorithm>
#include <array>
#include <optional>
#include <wordladder/error.hpp>
#include <wordladder/leetcode.hpp>

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"
#include "wordlist/decode.hpp"

namespace wordladder {
namespace {

using namespace detail;

constexpr std::array<std::string_view, 3> keys = {"beginWord", "endWord", "wordList"};
constexpr auto npos = std::string_view::npos;

class ProblemParser {
 public:
  explicit ProblemParser(std::string_view text) : text_(text), rest_(text) {}

  LeetCodeProblem parse() {
    if (const std::size_t bad = find_invalid_utf8(text_); bad != npos) {
      rest_ = text_.substr(bad);
      fail("this is not valid UTF-8", ErrorCode::bad_encoding);
    }
    if (trim(text_).empty()) throw Error(ErrorCode::malformed, "the problem is empty");
    const std::optional<std::size_t> start = find_first_assignment();
    return start ? parse_statement(*start) : parse_test_case();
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

  bool take_key(std::string_view key) {
    const std::string_view before = rest_;
    skip_filler();
    if (rest_.starts_with(key)) {
      rest_.remove_prefix(key.size());
      if (take_mark(U"=＝")) return true;
    }
    rest_ = before;
    return false;
  }

  // The prose above an example also names the keys, as in "sk == endWord", but assigns no word.
  std::optional<std::size_t> find_first_assignment() {
    std::size_t first = npos;
    for (const std::string_view key : keys) {
      for (std::size_t at = text_.find(key); at < first; at = text_.find(key, at + 1)) {
        rest_ = text_.substr(at);
        if (take_key(key) && !take_mark(U"=")) first = at;
      }
    }
    return first == npos ? std::nullopt : std::optional(first);
  }

  std::string take_word(std::string_view what) {
    constexpr std::u32string_view double_quotes = U"\"“”„";
    constexpr std::u32string_view single_quotes = U"'‘’";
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
    if (!take_mark(U"[［")) expected("wordList in square brackets");
    std::vector<std::string> words;
    while (!take_mark(U"]］")) {
      words.push_back(take_word("a word of wordList"));
      if (take_mark(U"]］")) break;
      if (!take_mark(U",，")) expected("a comma or ] in wordList");
    }
    return words;
  }

  LeetCodeProblem parse_statement(std::size_t start) {
    rest_ = text_.substr(start);
    LeetCodeProblem problem;
    std::vector<std::string> missing(keys.begin(), keys.end());
    while (!missing.empty()) {
      const auto key =
          std::ranges::find_if(missing, [&](const std::string& name) { return take_key(name); });
      if (key == missing.end()) {
        skip_filler();
        expected(formatted("{} =", missing.front()));
      }
      if (*key == "beginWord") problem.begin = take_word(*key);
      if (*key == "endWord") problem.end = take_word(*key);
      if (*key == "wordList") problem.words = take_list();
      missing.erase(key);
      take_mark(U",，;");
    }
    return problem;
  }

  LeetCodeProblem parse_test_case() {
    rest_ = text_;
    const std::string_view first_line = trim(text_).substr(0, trim(text_).find_first_of("\r\n"));
    if (const std::size_t colon = std::min(first_line.find(':'), first_line.find("："));
        colon < first_line.find_first_of("\"'")) {
      rest_ = text_.substr(static_cast<std::size_t>(first_line.data() - text_.data()) + colon);
      take_point(rest_);
    }
    LeetCodeProblem problem;
    problem.begin = take_word("beginWord = \"...\", or the first word");
    take_mark(U",，");
    problem.end = take_word("endWord");
    take_mark(U",，");
    problem.words = take_list();
    return problem;
  }

  std::string_view text_;
  std::string_view rest_;
  Word checked_;
};

}  // namespace

LeetCodeProblem parse_leetcode(std::string_view text, const std::string& name) {
  try {
    return ProblemParser(decode_whole(text)).parse();
  } catch (const Error& error) {
    throw error.at({name, error.place().line});
  }
}

}  // namespace wordladder
