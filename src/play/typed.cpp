#include "play/typed.hpp"

#include <algorithm>
#include <memory>
#include <wordladder/play.hpp>
#include <wordladder/text.hpp>

#include "read/decode.hpp"
#include "read/records.hpp"

namespace wordladder::plumbing {

using namespace detail;

Ladder read_arguments(const Dictionary& dictionary, const Ladder& arguments, bool all_listed) {
  const std::string line = join(arguments, " ");
  if (!all_listed && arguments.size() > 1 && split_words(line) == arguments) return arguments;
  const auto is_phrase = [](const std::string& argument) {
    return split_words(argument).size() > 1;
  };
  if (arguments.size() == 1 || std::ranges::none_of(arguments, is_phrase))
    return all_listed ? read_ladder(dictionary, line) : read_scrambled(dictionary, line);
  // Beside a phrase, only a comma after a word or an arrow on its own is a separator.
  Ladder ladder;
  for (const std::string& argument : arguments) {
    Ladder words = split_words(argument);
    if (!words.empty() && !argument.ends_with(',')) words = {argument};
    ladder.insert(ladder.end(), words.begin(), words.end());
  }
  return ladder;
}

Ladder read_patterns(std::string_view text) {
  Ladder patterns;
  for (std::string_view word; !(word = take_word(text)).empty();) {
    std::string& pattern = patterns.emplace_back(word);
    for (std::size_t at = 0; (at = pattern.find('_', at)) != npos; ++at) {
      const bool is_in_spelling = pattern.compare(at, 3, "_e-") == 0;  // As in "?-a_e-p".
      if (!is_in_spelling) pattern[at] = '?';
    }
    // A phone turns three full stops into one character, of as many bytes.
    for (std::size_t at = 0; (at = pattern.find("…", at)) != npos;) pattern.replace(at, 3, "...");
  }
  return patterns;
}

Ladder split_at_commas(std::string_view text) {
  TableRow row;
  take_cells(text, Syntax::commas, {}, row);
  std::erase(row.cells, "");
  return row.cells;
}

TypedLines typed_lines(ByteSource source, std::string encoding, std::function<bool()> has_more) {
  // Opening it waits for the first line.
  return
      [source = std::move(source), encoding = std::move(encoding), has_more = std::move(has_more),
       text = std::shared_ptr<TextStream>()]() mutable -> std::optional<std::string> {
        if (!text) text = std::make_shared<TextStream>(open_text(source, encoding, has_more));
        if (text->at_end()) return {};
        try {
          return std::string(trim(text->read_line()));
        } catch (const Error& error) {
          if (error.code() != ErrorCode::bad_encoding) throw;
          text->skip_line();
          return "\xFF";
        }
      };
}

void for_each_pair(const ByteSource& source, const std::string& encoding,
                   const std::function<bool()>& has_more, const TextSink& note,
                   const std::function<bool(const PairLine&)>& visit) {
  TextStream text = open_text(source, encoding, has_more);
  const Form form{end_fields};
  Notes notes;
  Records records(text, form, notes, find_layout(text.sample(), form));
  std::ranges::for_each(notes.sentences(), note);
  for (Record record; records.next(record);) {
    const PairLine line = record.fault
                              ? PairLine{record.line, {}, record.fault->code, record.fault->cause}
                              : PairLine{record.line, {record[0], record[1]}};
    if (!visit(line)) return;
  }
}

}  // namespace wordladder::plumbing
