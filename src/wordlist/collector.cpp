#include "wordlist/collector.hpp"

#include <algorithm>
#include <array>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/letter_rules.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// What formats are made of, and the signs that a wrong encoding turns letters into.
constexpr std::u32string_view syntax_signs =
    U"!\"#$%()*+,/:;<=>?@[\\]^_`{|}~¡¢£¤¥¦§¨©«¬®¯°±³¶¸¹»¼½¾¿×÷“”„•…→\uFFFD";

bool is_syntax(char32_t point) {
  static constexpr auto latin = [] {
    std::array<bool, 256> marked{};
    for (const char32_t each : syntax_signs.substr(0, syntax_signs.find(U'“'))) marked[each] = true;
    return marked;
  }();
  if (point < latin.size()) return latin[point];
  return point == syntax_signs.back() ||
         (point >= U'“' && point <= U'→' && syntax_signs.find(point) < syntax_signs.size());
}

bool is_in_single_quotes(std::string_view word) {
  return word.size() > 2 && word.front() == '\'' && word.back() == '\'';
}

}  // namespace

Collector::Collector(const ReadOptions& options)
    : options_(options), admits_nouns_(options.only_lowercase && has_capitals(options.letters)) {}

bool Collector::admits(std::string_view word, std::uint64_t line) {
  if (!options_.only_lowercase || is_lowercase_word(word) ||
      (admits_nouns_ && is_capitalised(word)))
    return true;
  entries_.lacks_nouns = entries_.lacks_nouns || is_capitalised(word);
  notes.skip(admits_nouns_ ? "what is not all lower-case letters, or a noun"
                           : "what is not all lower-case letters",
             word, line);
  return false;
}

bool Collector::add(std::string_view word, std::uint64_t line, std::optional<double> frequency) {
  word = marks.off_word(trim(word));
  if (word.empty() || !admits(word, line)) return false;
  try {
    entries_.add(word, frequency);
  } catch (const Error& error) {
    if (error.code() != ErrorCode::bad_word) throw error.at({.line = line});
    const std::string remedy = advice({"take it out", "check " + option("encoding")});
    throw Error(error.code(), error.cause() + remedy, {.line = line});
  }
  check(word, line);
  return true;
}

void Collector::check(std::string_view word, std::uint64_t line) {
  if (options_.format == InputFormat::lines) return;
  bool suspect = false;
  const auto find = [&](char32_t point) {
    if (syntax_.find(point) == std::u32string::npos) syntax_ += point;
    suspect = true;
  };
  if (is_in_single_quotes(word)) find('\'');
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t point = take_point(rest);
    if (is_syntax(point) && !rest.starts_with("\uFE0F")) find(point);  // That makes an emoji.
  }
  if (!suspect) return;
  last_suspect_ = word;
  last_line_ = line;
  ++suspects_;
}

void Collector::finish() {
  if (entries_.size() == 0) {
    const std::vector<std::string> all = notes.sentences();
    throw Error(ErrorCode::empty_list,
                formatted("no words found{}{}", all.empty() ? "" : "; ", join(all, "; ")));
  }
  if (suspects_ == 0) return;
  const bool is_mail = last_suspect_.find('.', last_suspect_.find('@')) != npos;
  if (options_.format == InputFormat::automatic && 2 * suspects_ > entries_.size() &&
      (is_mail || last_suspect_.find("://") != npos)) {
    throw Error(ErrorCode::unsupported,
                formatted("these seem to be {} addresses, not words", is_mail ? "e-mail" : "web") +
                    advice({"take them anyway with " + option("input_format", "lines")}));
  }
  std::string found;
  for (const char32_t point : syntax_) append_utf8(found, std::u32string{' ', point});
  notes.note(formatted("read{} as letters in {}, such as {} on line {}", found,
                       counted(suspects_, "word"), quote(last_suspect_), last_line_) +
             advice({"if they are not, clean the file",
                     "check " + option(options_.encoding.empty() ? "input_format" : "encoding")}) +
             advice({formatted("if they are, {} takes each line as it is, with no note",
                               option("input_format", "lines"))}));
}

}  // namespace wordladder::detail
