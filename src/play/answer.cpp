// A ladder as people and language models write it. Whatever the list accepts is never cut, so
// hyphens, digits and asterisks can still be letters.

#include <algorithm>
#include <array>
#include <wordladder/play.hpp>
#include <wordladder/text.hpp>

#include "dictionary/dictionary_state.hpp"
#include "play/typed.hpp"
#include "read/cells.hpp"
#include "read/literals.hpp"
#include "read/rows.hpp"
#include "reply/final_answer.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder {

using namespace detail;

namespace {

constexpr std::u32string_view edge_marks = U"_\"'“”‘’«»[](){}.!:+-#$•·–—。";

// An array of strings, or an object's array that is named for a ladder.
Ladder json_ladder(std::string_view text) {
  Value found = whole_literal(text);
  for (const char* key : {"ladder", "answer", "solution", "path", "words"}) {
    const auto named = std::ranges::find(found.items, key, &Value::key);
    if (named != found.items.end()) found = Value(*named);
  }
  Ladder ladder;
  for (const Value& item : found.items) {
    if (found.kind != Value::Kind::array || item.kind != Value::Kind::quoted) return {};
    ladder.push_back(item.text);
  }
  return ladder;
}

// Arrows, ticks and other pictures are breaks too.
bool breaks_words(char32_t point) {
  return std::u32string_view(U";|–—•\uFE0F").find(point) != npos ||
         (point >= 0x2190 && point < 0x2C00);
}

// Without bold and code marks, which may fall inside a word. A break or a TeX command is a space.
std::string without_markup(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t point = take_point(text);
    if (point == '*' || point == '`') continue;
    while (point == '\\' && !text.empty() && is_ascii_lower(ascii_lower(text[0])))
      text.remove_prefix(1);
    plain +=
        point == '\\' || breaks_words(point) ? " " : before.substr(0, before.size() - text.size());
  }
  return plain;
}

std::string_view without_edge_marks(std::string_view word) {
  const char* begin = nullptr;
  const char* end = nullptr;
  for (std::string_view rest = word; !rest.empty();) {
    const char* const at = rest.data();
    const char32_t point = take_point(rest);
    if (edge_marks.find(point) != npos || is_space(point)) continue;
    if (begin == nullptr) begin = at;
    end = rest.data();
  }
  return {begin, end};
}

// Without tags, and without a remark in brackets after a word. If the first word is in brackets,
// that kind of bracket holds words.
std::string without_remarks(std::string_view line) {
  const std::string_view start = without_bullet(trim(line));
  std::string kept;
  std::size_t wordless = 0;  // So much of `kept` is known to have no word.
  std::array<std::size_t, 3> closes{};
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t kind = std::string_view("([<").find(line[at]);
    if (kind != npos && closes[kind] <= at) closes[kind] = line.find(")]>"[kind], at);
    if (kind < 2 && wordless != npos)
      wordless =
          without_edge_marks(without_markup(kept.substr(wordless))).empty() ? kept.size() : npos;
    const std::size_t close = kind == npos ? npos : closes[kind];
    const bool is_aside =
        close != npos && (line[at] == '<' ? is_one_word(line.substr(at, close - at))
                                          : !start.starts_with(line[at]) && wordless == npos);
    kept += is_aside ? ' ' : line[at];
    if (is_aside) at = close;
  }
  return kept;
}

// Without "Steps: 4" or "(4 steps)" at its end.
std::string_view without_tally(std::string_view line) {
  const std::string plain = without_markup(line);
  const std::vector<std::string_view> parts = tokens(plain);
  if (parts.size() < 2) return line;
  const std::string_view first = without_edge_marks(parts[parts.size() - 2]);
  const std::string_view last = without_edge_marks(parts.back());
  const bool is_tally = (is_among(first, " steps length ") && all_digits(last)) ||
                        (all_digits(first) && is_among(last, " steps ") && line.ends_with(')'));
  return is_tally ? line.substr(0, line.rfind(first)) : line;
}

bool has_arrow(std::string_view text) {
  while (!text.empty() && arrow_size(text) == 0) take_point(text);
  return !text.empty();
}

// One full stop after a word or a number is only punctuation.
bool is_pattern(std::string_view word) {
  return is_one_word(word) && !is_digit(word[0]) &&
         (word.find('?') != npos || word.find('.') < word.size() - 1);
}

class AnswerReader {
 public:
  AnswerReader(const Dictionary& dictionary, bool takes_patterns)
      : dictionary_(dictionary), takes_patterns_(takes_patterns) {}

  Ladder read(std::string_view text) {
    if (Ladder listed = json_ladder(text); !listed.empty()) return listed;
    const bool one_line = trim(text).find_first_of("\r\n") == npos;
    Ladder ladder;
    while (!text.empty()) {
      const std::string_view line = trim(take_line(text));
      if (std::string_view rest = text; is_markdown_rule(trim(take_line(rest))))
        continue;  // A table's head.
      const Ladder words = words_of(line, one_line);
      // A line for each step, "cold → cord" and then "cord → card", names a word twice.
      const bool overlaps = words.size() == 2 && ladder.size() > 1 && ladder.back() == words[0];
      ladder.insert(ladder.end(), words.begin() + (overlaps ? 1 : 0), words.end());
    }
    if (ladder.size() != 1 || accepts(ladder[0])) return ladder;
    std::ranges::replace(ladder[0], '-', ' ');
    return split_words(ladder[0]);
  }

 private:
  [[nodiscard]] bool accepts(std::string_view word) const {
    return (takes_patterns_ && is_pattern(word)) || is_listed(dictionary_, word);
  }

  [[nodiscard]] bool all_accepted(const Ladder& words) const {
    return std::ranges::all_of(words, [&](const std::string& word) { return accepts(word); });
  }

  // "cold" for "3.cold". Nothing for "3." or "3" before a word, unless the words are numbers.
  [[nodiscard]] static std::string_view without_number(std::string_view token,
                                                       std::string_view next) {
    const std::string_view rest = without_bullet(token);
    if (next.empty()) return rest.empty() ? token : rest;
    return all_digits(token) && !is_digit(next[0]) ? "" : rest;
  }

  [[nodiscard]] Ladder words_of(std::string_view line, bool alone) const {
    if (!alone && accepts(line)) return {std::string(line)};
    Ladder parts = split_words(line);
    if (all_accepted(parts)) return parts;
    const bool is_fence = line.starts_with("```") && !line.substr(3).ends_with("```");
    const bool is_heading = (line.starts_with("# ") || line.starts_with("##")) && !has_arrow(line);
    if (!alone && (is_fence || is_heading)) return {};

    std::string uncoloned(line);
    std::ranges::replace(uncoloned, ':', ' ');
    if (parts = split_words(uncoloned); std::ranges::count(line, ':') > 1 &&
                                        std::ranges::count(line, ':') + 1 == std::ssize(parts) &&
                                        all_accepted(parts))
      return parts;

    line = without_tally(alone ? line : without_bullet(line));
    const std::size_t colon = line.find(':');
    if (colon != npos && !has_arrow(without_remarks(line.substr(0, colon)))) {
      // In "2. cord: change l to r" the rung comes first; in "Step 2: cord" a label does.
      Ladder before = cleaned(line.substr(0, colon));
      const bool is_rung =
          !alone && before.size() == 1 && accepts(before[0]) &&
          !is_among(before[0], " answer ladder solution path chain start end goal steps result ");
      if (is_rung) return before;
      line.remove_prefix(colon + 1);
    }
    Ladder words = cleaned(line);
    if (const std::string phrase = join(words, " "); !alone && accepts(phrase)) return {phrase};
    return words;
  }

  [[nodiscard]] Ladder cleaned(std::string_view text) const {
    std::string spaced = without_remarks(text);
    if (spaced.starts_with('|')) std::ranges::replace(spaced, '|', ' ');
    const Ladder parts = split_words(spaced);
    Ladder words;
    const bool is_labelled = parts.size() > 1 &&
                             is_among(without_markup(parts[0]), " step rung ") &&
                             is_digit(parts[1][0]);
    for (std::size_t at = is_labelled ? 1 : 0; at < parts.size(); ++at) {
      if (accepts(parts[at])) {
        words.push_back(parts[at]);
        continue;
      }
      const std::string plain = without_markup(parts[at]);
      const std::string_view next = at + 1 < parts.size() ? parts[at + 1] : std::string_view();
      for (const std::string_view piece : tokens(without_number(plain, next))) {
        const std::string_view word = without_edge_marks(piece);
        if (!word.empty()) words.emplace_back(word);
      }
    }
    return words;
  }

  const Dictionary& dictionary_;
  bool takes_patterns_;
};

}  // namespace

Ladder read_ladder(const Dictionary& dictionary, std::string_view text,
                   const PlayOptions& options) {
  return options.extract ? final_answer(dictionary, text, options)
                         : AnswerReader(dictionary, false).read(text);
}

Ladder plumbing::read_scrambled(const Dictionary& dictionary, std::string_view text) {
  return AnswerReader(dictionary, true).read(text);
}

}  // namespace wordladder
