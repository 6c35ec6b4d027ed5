#include "wordlist/collector.hpp"

#include <algorithm>
#include <wordladder/error.hpp>

#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

void Collector::add(std::string_view word, std::uint64_t line, std::optional<double> frequency) {
  word = trim(word);
  if (word.empty()) return;
  if (only_lowercase_ && !is_lowercase_word(word)) {
    skip("what is not all lower-case letters", word, line);
    return;
  }
  try {
    entries_.add(word, frequency);
  } catch (const Error& error) {
    throw error.at({.line = line});
  }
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
    notes.push_back(formatted("skipped {}: {} on line {}{}", tally.what, tally.first_text,
                              tally.first_line,
                              tally.count > 1 ? formatted(", and {} more", tally.count - 1) : "") +
                    tally.remedy);
  }
  return notes;
}

}  // namespace wordladder::detail
