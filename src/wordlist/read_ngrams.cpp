// A language model as the Onboard keyboard has them: after "\1-grams:", a count and a word on each
// line, up to the next heading. Words such as <s> mark a sentence's edges.

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {

void read_ngrams(TextStream& stream, Collector& collector) {
  for (bool are_words = false; !stream.at_end();) {
    const std::uint64_t line = stream.line();
    const std::string_view text = trim(stream.read_line());
    if (text.starts_with('\\')) are_words = text == "\\1-grams:";
    if (!are_words || text.empty() || text.starts_with('\\')) continue;
    std::string_view word = text;
    const std::string_view count = take_token(word);
    if (!all_digits(count) || !is_one_word(word)) {
      throw Error(ErrorCode::malformed, formatted("{} is not a count and a word", quote(text)),
                  {.line = line});
    }
    if (!word.starts_with('<')) collector.add(word, line, parse_number(count));
  }
}

}  // namespace wordladder::detail
