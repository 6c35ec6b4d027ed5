// One pass. No look ahead goes further than `reach`, so the time is linear in the text.

#include "reply/tokens.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "read/cells.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t reach = 80;
constexpr std::size_t longest_word = 255;  // In bytes, so that it is within the limit on letters.

// What is left of the switch to the final channel, where a server strips the tags.
constexpr std::string_view bare_channel = "assistantfinal";

bool is_ascii_letter(char c) { return is_ascii_lower(ascii_lower(c)); }
bool is_in(char32_t point, std::u32string_view set) { return set.find(point) != npos; }

bool is_arrow(char32_t point) {
  return (point >= 0x2190 && point < 0x2200) || (point >= 0x2798 && point < 0x27BF) ||
         (point >= 0x27F0 && point < 0x2800) || (point >= 0x2B05 && point < 0x2B08) ||
         is_in(point, U"➔⮕▶►▼👉👇\uF0E0");
}

bool has_any(std::string_view name, std::string_view parts) {
  while (!parts.empty()) {
    if (name.find(take_token(parts)) != npos) return true;
  }
  return false;
}

class ReplyScanner {
 public:
  ReplyScanner(std::string_view reply, bool numbers_are_words)
      : rest_(reply), numbers_are_words_(numbers_are_words) {}

  std::vector<Token> scan() {
    while (!rest_.empty()) take();
    break_line();
    if (reasoning_) {
      // Reasoning that was never closed ends only where an answer opens.
      const auto begin = tokens_.begin() + static_cast<std::ptrdiff_t>(*reasoning_);
      const auto opens = [](const Token& each) { return each.answer == AnswerMark::tag_opens; };
      tokens_.erase(begin, std::find_if(begin, tokens_.end(), opens));
    }
    next_.gap = Gap::line;
    tokens_.push_back(next_);
    return std::move(tokens_);
  }

 private:
  void take() {
    if (rest_[0] == 'a' && rest_.starts_with(bare_channel)) {
      break_line();
      close_reasoning();
      rest_.remove_prefix(bare_channel.size());
    } else if (const char c = rest_[0]; is_ascii_letter(c) || is_digit(c)) {
      if (in_ideographs_) end_word();
      append(1);
    } else if (!take_markup()) {
      take_other();
    }
  }

  void take_other() {
    std::string_view after = rest_;
    const char32_t point = take_point(after);
    if (point == soft_hyphen) {
      rest_ = after;
      return;
    }
    const bool is_apostrophe = (point == '\'' || point == U'’') && !next_.text.empty() &&
                               !after.empty() && is_ascii_letter(after[0]);
    if (is_apostrophe) {
      next_.text += '\'';
    } else if (point >= 0x80 && point != not_utf8 && point != 0xFE0F && is_part_of_word(point)) {
      // Chinese and Japanese leave no space round a word in another script.
      if (const bool is_ideograph = point >= 0x2E80; is_ideograph != in_ideographs_) {
        end_word();
        in_ideographs_ = is_ideograph;
      }
      append(rest_.size() - after.size());
    } else {
      take_mark(point, after);
    }
    rest_ = after;
  }

  void append(std::size_t bytes) {
    if (next_.text.size() + bytes <= longest_word) next_.text += rest_.substr(0, bytes);
    next_.in_brackets = brackets_ > 0;
    rest_.remove_prefix(bytes);
  }

  void take_mark(char32_t point, std::string_view after) {
    if (point == '"' && after.starts_with(':')) next_.is_key = !next_.text.empty();
    end_word();
    if (point == ' ') return;
    if (point == '\n' || (point == '\r' && !after.starts_with('\n'))) break_line();
    if (is_in(point, U"\"'“‘«")) stress();
    if (is_in(point, U"✗✘❌")) {
      next_.text = "✗";
      end_word();
    }
    if (is_in(point, U"(（")) ++brackets_;
    if (is_in(point, U")）") && brackets_ > 0) brackets_ -= 1;
    widen(gap_at(point, after));
  }

  [[nodiscard]] Gap gap_at(char32_t point, std::string_view after) const {
    if (point == '>' ? !next_.opens_line : is_arrow(point)) return Gap::arrow;
    if (is_in(point, U",;|/&，、；•·")) return Gap::comma;
    if (is_in(point, U"-–—‑−")) return Gap::dash;
    // The rest also follow the number of an item.
    if (next_.number != Token::unnumbered) return Gap::space;
    if (point == ':' && !after.empty() && is_ascii_letter(after[0])) return Gap::comma;
    if (is_in(point, U":=(（：")) return Gap::colon;
    return is_in(point, U".!?…。！？") ? Gap::stop : Gap::space;
  }

  // Markup may fall inside a word, to show which letter changed.
  bool take_markup() {
    const char c = rest_[0];
    if (c == '\\') return take_command();
    if (rest_.starts_with("```") && rest_.substr(3 + letters_from(3).size()).starts_with('\n'))
      return skip_past(letters_from(3), 3);  // The language of a block of code.
    if (c == '~' && rest_.starts_with("~~")) return skip_past("~~", 2);
    if (c == '&' && (rest_.starts_with("&rarr;") || rest_.starts_with("&gt;"))) {
      end_word();
      widen(Gap::arrow);
      return skip_past(";", 1);
    }
    if ((c == '(' || c == '[') && rest_.size() > 2 && is_ascii_letter(rest_[1]) &&
        is_one_of(rest_[2], ")]") &&
        (!next_.text.empty() || (rest_.size() > 3 && is_ascii_letter(rest_[3])))) {
      rest_.remove_prefix(1);
      append(1);
      rest_.remove_prefix(1);
      return true;
    }
    if (c == '<' || c == '[') return take_tag(c == '<' ? '>' : ']');
    if (!is_one_of(c, "*_`{}$")) return false;
    if (is_one_of(c, "*_`")) stress();
    rest_.remove_prefix(1);
    return true;
  }

  bool skip_past(std::string_view close, std::size_t from) {
    const std::size_t end = rest_.substr(0, reach).find(close, from);
    if (end != npos) rest_.remove_prefix(end + close.size());
    return end != npos;
  }

  [[nodiscard]] std::string_view letters_from(std::size_t at) const {
    const std::string_view ahead = rest_.substr(at, reach);
    return {ahead.begin(), std::ranges::find_if_not(ahead, is_ascii_letter)};
  }

  // A command of TeX, or an escape of JSON.
  bool take_command() {
    const std::string_view name = letters_from(1);
    const bool is_style = has_any(name, "text math box underline color") && name != "boxed";
    if (!is_style) end_word();
    if (rest_.starts_with("\\\\") || (name.starts_with('n') && name != "newline")) {
      break_line();
      rest_.remove_prefix(2);
      return true;
    }
    if (rest_.starts_with("\\u2192")) {
      widen(Gap::arrow);
      return skip_past("92", 1);
    }
    if (name == "boxed" || name == "fbox") next_.answer = std::max(next_.answer, AnswerMark::box);
    if (name == "to" || has_any(name, "arrow mapsto implies")) widen(Gap::arrow);
    if (name == "newline" || name == "item") break_line();
    rest_.remove_prefix(1 + name.size());
    if (has_any(name, "begin end xright color") && rest_.starts_with('{')) skip_argument();
    return true;
  }

  void skip_argument() {
    int depth = 0;
    for (std::size_t at = 0; at < std::min(reach, rest_.size()); ++at) {
      depth += (rest_[at] == '{' ? 1 : 0) - (rest_[at] == '}' ? 1 : 0);
      if (depth != 0) continue;
      rest_.remove_prefix(at + 1);
      return;
    }
  }

  bool take_tag(char close) {
    const std::size_t end = rest_.substr(0, reach).find(close);
    if (end == npos || end < 2) return false;
    std::string name = ascii_lower(rest_.substr(1, end - 1));
    if (!is_ascii_letter(name[0]) && !is_one_of(name[0], "/|")) return false;
    if (name.find('=') != npos) name.resize(std::min(name.find(' '), name.size()));
    if (name.find_first_of(" ,\n") != npos || name.ends_with('-')) return false;
    const bool is_channel = name == "|channel|";
    if (is_channel) name = letters_from(end + 1);
    const bool closes = name.starts_with('/') || has_any(name, "end_");
    const bool is_reasoning = has_any(name, "think thought reason scratch analysis");
    const bool is_answer = !is_reasoning && has_any(name, "answer solution final");
    if (close == ']' && !is_reasoning && !is_answer) return false;
    rest_.remove_prefix(end + 1 + (is_channel ? name.size() : 0));

    const std::string_view bare = std::string_view(name).substr(name.starts_with('/') ? 1 : 0);
    if (is_among(bare, " b u i em strong span mark code ")) return true;
    end_word();
    if (is_among(bare, " td th ")) {
      widen(Gap::comma);
      return true;
    }
    break_line();
    if (is_reasoning && !closes && !reasoning_) reasoning_ = tokens_.size();
    if (is_reasoning && closes) close_reasoning();
    if (is_answer && !rest_.starts_with(" tag"))
      next_.answer = closes ? std::max(next_.answer, closing()) : AnswerMark::tag_opens;
    return true;
  }

  // Some servers leave out the tag that opens it.
  void close_reasoning() {
    tokens_.resize(reasoning_.value_or(1));
    if (next_.answer == AnswerMark::tag_closes) next_.answer = AnswerMark::none;
    reasoning_.reset();
  }

  // Tags with nothing between them still open an answer, which is empty.
  [[nodiscard]] AnswerMark closing() const {
    return next_.answer == AnswerMark::tag_opens ? AnswerMark::tag_opens : AnswerMark::tag_closes;
  }

  void widen(Gap gap) { next_.gap = std::max(next_.gap, gap); }
  void stress() { next_.is_stressed = next_.is_stressed || next_.text.empty(); }

  void break_line() {
    end_word();
    widen(Gap::line);
    next_.opens_paragraph = next_.opens_line;
    next_.opens_line = true;
    next_.is_stressed = next_.in_brackets = false;
    next_.number = Token::unnumbered;
    brackets_ = 0;
  }

  void end_word() {
    in_ideographs_ = false;
    if (next_.text.empty()) return;
    if (!numbers_are_words_ && all_digits(next_.text)) {
      take_number();
      return;
    }
    next_.is_stressed = next_.is_stressed || std::ranges::all_of(next_.text, is_ascii_upper);
    const bool is_to = next_.text == "to" || next_.text == "into";
    if (is_to && next_.gap == Gap::space && next_.answer == AnswerMark::none) {
      next_ = {.gap = Gap::to};
      return;
    }
    tokens_.push_back(std::exchange(next_, {.gap = Gap::space}));
  }

  // A number belongs to the word after it, and so does the place of a "Step" before it.
  void take_number() {
    const auto number = static_cast<std::uint16_t>(std::stoul(next_.text.substr(0, 4)));
    Token& last = tokens_.back();
    if (number == 1 && next_.gap == Gap::space && is_among(last.text, " option attempt "))
      last.text = "first";
    if (next_.gap == Gap::space && tokens_.size() > reasoning_.value_or(1) &&
        (last.opens_line || last.number + 1 != number) &&
        is_among(last.text, " step rung word move ")) {
      next_ = last;
      tokens_.pop_back();
    }
    next_.text.clear();
    next_.is_stressed = next_.is_key = false;
    next_.number = number;
    widen(Gap::comma);
  }

  std::string_view rest_;
  bool numbers_are_words_;
  std::vector<Token> tokens_{1};
  Token next_{.opens_line = true};
  std::optional<std::size_t> reasoning_;  // The token at which it opened.
  std::size_t brackets_ = 0;
  bool in_ideographs_ = false;
};

}  // namespace

std::vector<Token> tokens_of_reply(std::string_view reply, bool numbers_are_words) {
  return ReplyScanner(reply, numbers_are_words).scan();
}

}  // namespace wordladder::detail
