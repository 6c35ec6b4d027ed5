// Any number of words a line, between commas, semicolons or spaces. A line may be of any length.

#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"

namespace wordladder::detail {

void read_words(TextStream& stream, Collector& collector) {
  collector.note("read as several words a line");
  bool in_comment = false;
  bool first = true;
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    const TextStream::Piece piece = stream.read_until(" \t,;");
    in_comment = in_comment || is_comment(trim(piece.text));
    for (std::string_view rest = in_comment ? "" : piece.text; !rest.empty();) {
      // Separators outside ASCII are rare, so they are looked for only inside a piece.
      const std::string_view start = rest;
      std::size_t size = 0;
      while (!rest.empty()) {
        const char32_t point = take_point(rest);
        if (is_space(point) || point == U'，' || point == U'、') break;
        size = start.size() - rest.size();
      }
      const std::string_view word = unquoted(start.substr(0, size));
      if (first && word.size() > 3 && word.ends_with(':')) {
        collector.skip("a title or header", word, line);
      } else {
        collector.add(word, line);
      }
      first = false;
    }
    in_comment = in_comment && piece.stop != '\n';
  }
}

}  // namespace wordladder::detail
