// FASTA is ">name", then lines of letters. FASTQ is "@name", lines of letters, "+", and then as
// many marks of quality, whose lines may start with anything.

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {

void read_sequences(TextStream& stream, Collector& collector) {
  while (!stream.at_end()) {
    const Place place{.line = stream.line()};
    const std::string name(trim(stream.read_line()));
    if (name.empty() || name[0] == ';' || name[0] == '#') continue;
    if (name[0] != '>' && name[0] != '@') {
      throw Error(ErrorCode::malformed, "expected > or @ and a name, found " + quote(name), place);
    }
    const auto refuse = [&](ErrorCode code, std::string_view fault) {
      throw Error(code, formatted("the sequence {} {}", quote(name.substr(1)), fault), place);
    };
    std::string letters;
    while (!stream.at_end() && !stream.ahead(1).starts_with(name[0] == '>' ? '>' : '+')) {
      for (std::string_view rest = trim(stream.read_line()); !rest.empty() && rest[0] != ';';) {
        letters += take_token(rest);
      }
      if (letters.size() > max_word_letters)
        refuse(ErrorCode::limit, "is past the limit of 255 letters");
    }
    if (letters.empty()) collector.notes.skip("a name with no sequence", name, place.line);
    collector.add(letters, place.line);
    if (name[0] == '>') continue;
    stream.read_line();
    std::size_t marks = 0;
    while (marks < letters.size() && !stream.at_end()) marks += trim(stream.read_line()).size();
    if (marks != letters.size()) refuse(ErrorCode::malformed, "needs one mark of quality a letter");
  }
}

}  // namespace wordladder::detail
