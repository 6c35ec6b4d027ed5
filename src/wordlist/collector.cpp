#include "wordlist/collector.hpp"

#include <algorithm>
#include <array>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// What formats are made of, and the signs that a wrong encoding turns letters into.
constexpr std::u32string_view syntax =
    U"!\"#$%()*+,/:;<=>?@[\\]^_`{|}~¡¢£¤¥¦§¨©«¬®¯°±³¶¸¹»¼½¾¿×÷“”„•…→\uFFFD";

bool is_syntax(char32_t point) {
  static constexpr auto latin = [] {
    std::array<bool, 256> marked{};
    for (const char32_t each : syntax.substr(0, syntax.find(U'“'))) marked[each] = true;
    return marked;
  }();
  if (point < latin.size()) return latin[point];
  return point == syntax.back() ||
         (point >= U'“' && point <= U'→' && syntax.find(point) < syntax.size());
}

bool is_in_single_quotes(std::string_view word) {
  return word.size() > 2 && word.front() == '\'' && word.back() == '\'';
}

}  // namespace

bool Collector::add(std::string_view word, std::uint64_t line, std::optional<double> frequency) {
  word = trim(word);
  if (in_single_quotes && is_in_single_quotes(word)) word = trim(word.substr(1, word.size() - 2));
  if (word.empty()) return false;
  if (options_.only_lowercase && !is_lowercase_word(word)) {
    skip("what is not all lower-case letters", word, line);
    return false;
  }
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
  suspects_.text = word;
  suspects_.line = line;
  ++suspects_.count;
}

void Collector::skip(std::string_view what, std::string_view text, std::uint64_t line,
                     std::string_view remedy) {
  const auto tally = std::ranges::find(skipped_, what, &Tally::what);
  if (tally == skipped_.end()) {
    skipped_.push_back({what, quote(text), line, 1, std::string(remedy)});
  } else {
    ++tally->count;
  }
}

std::vector<std::string> Collector::notes() const {
  std::vector<std::string> notes = notes_;
  for (const Tally& tally : skipped_) {
    const std::string more = tally.count > 1 ? formatted(", and {} more", tally.count - 1) : "";
    notes.push_back(formatted("skipped {}: {} on line {}{}{}", tally.what, tally.text, tally.line,
                              more, tally.remedy));
  }
  if (suspects_.count == 0) return notes;
  std::string marks;
  for (const char32_t point : syntax_) append_utf8(marks, std::u32string{' ', point});
  notes.push_back(
      formatted("read{} as letters in {}, such as {} on line {}", marks,
                counted(suspects_.count, "word"), quote(suspects_.text), suspects_.line) +
      advice({"if they are not, clean the file",
              "check " + option(options_.encoding.empty() ? "input_format" : "encoding")}) +
      advice({formatted("if they are, {} takes each line as it is, with no note",
                        option("input_format", "lines"))}));
  return notes;
}

}  // namespace wordladder::detail
