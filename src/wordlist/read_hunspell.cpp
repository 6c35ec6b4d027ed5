// Hunspell's .dic: a count, then "stem/FLAGS fields" on each line. "\/" is a slash in a stem.

#include <utility>

#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"

namespace wordladder::detail {
namespace {

std::string stem_of(std::string_view text) {
  std::string stem;
  for (std::size_t i = 0; i < text.size() && text[i] != '\t'; ++i) {
    const bool starts_field = text[i] == ' ' && i + 3 < text.size() && text[i + 3] == ':';
    if (text[i] == '/' || starts_field) break;
    if (text.substr(i).starts_with("\\/")) ++i;
    stem += text[i];
  }
  return stem;
}

}  // namespace

void read_hunspell(TextStream& stream, Collector& collector) {
  collector.note("read as a Hunspell dictionary: stems only, as affixes are not expanded");
  for (bool first = true; !stream.at_end();) {
    const std::uint64_t line = stream.line();
    const std::string_view raw = stream.read_line();
    const std::string_view text = content_of(raw);
    if (text.empty() || raw.starts_with('\t')) continue;  // A leading tab makes a comment.
    if (std::exchange(first, false) && all_digits(text)) continue;
    const std::string stem = stem_of(text);
    if (tokens(stem).size() == 1) {
      collector.add(stem, line);
    } else {
      collector.skip("what is not one word", text, line);
    }
  }
}

}  // namespace wordladder::detail
