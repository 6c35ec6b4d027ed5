// A word, then anything.

#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"

namespace wordladder::detail {

void read_definitions(TextStream& stream, Collector& collector) {
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    std::string_view rest = content_of(stream.read_line());
    std::string_view word = take_token(rest);
    if (word.size() > 1 && (word.ends_with(':') || word.ends_with(',') || word.ends_with(';'))) {
      word.remove_suffix(1);
    }
    collector.add(word, line);
    if (!rest.empty()) collector.skip("the definition after a word", rest, line);
  }
}

}  // namespace wordladder::detail
