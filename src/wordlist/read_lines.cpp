// Lists with no columns: one word a line, or many.

#include <algorithm>
#include <utility>

#include "text/advice.hpp"
#include "text/tame_run.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

// The hot loop of loading: shelves lines that are one tame word, and stops at any other.
void shelve_tame_lines(TextStream& stream, Collector& collector) {
  const char* const start = stream.ahead(1).data();
  Shelf* const shelves = collector.entries().shelves(max_word_letters).data();
  std::uint64_t line = stream.line();
  const char* const stop =
      for_each_tame_line(start, [&](const char* text, TameRun run, bool has_signs) {
        if (run.bytes > 0) shelves[run.letters].add_padded({text, run.bytes});
        if (has_signs) collector.check({text, run.bytes}, line);
        ++line;
      });
  stream.skip(static_cast<std::size_t>(stop - start), line - stream.line());
}

std::string_view without_end_marks(std::string_view text) {
  while (text.ends_with(',') || text.ends_with(';')) text = trim(text.substr(0, text.size() - 1));
  return text;
}

void read_untidy_line(std::string_view text, std::uint64_t line, Collector& collector) {
  const std::string_view word = unquoted(without_end_marks(text));
  if (word.empty() || is_one_word(word)) {
    collector.add(word, line);
    return;
  }
  std::string_view rest = text;
  const std::string_view first = take_token(rest);
  const bool annotated = text.find('\t') == first.size() || parse_number(rest);
  if (annotated && is_one_word(first) && collector.entries().size() > 0) {
    collector.add(first, line);
    collector.notes.skip("what follows a word", rest, line);
  } else {
    static const std::string remedy =
        advice({"keep such lines with " + option("input_format", "lines")});
    collector.notes.skip("what is not one word", text, line, remedy);
  }
}

// Reads up to the first word. Only here can a line be a label such as "Words:".
void read_opening(TextStream& stream, Collector& collector) {
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string text(collector.marks.off_line(content_of(stream.read_line())));
    if (text.empty()) continue;
    const bool label =
        text.size() > 3 && text.ends_with(':') && std::ranges::any_of(text, is_ascii_lower);
    const bool underline = text.size() > 3 && text.find_first_not_of("=-") == std::string::npos;
    if (label || underline || !is_one_word(unquoted(without_end_marks(text)))) {
      collector.notes.skip("a title or header", text, line);
      continue;
    }
    collector.add(unquoted(without_end_marks(text)), line);
    const TameRun next = scan_tame(stream.ahead(256));
    if (is_word_heading(unquoted(text)) && (next.bytes != text.size() || is_ascii_upper(text[0]))) {
      collector.notes.note(
          formatted("kept {} on line {} as a word, though it may be a heading", quote(text), line) +
          advice({"if so, name it with " + option("column")}));
    }
    return;
  }
}

}  // namespace

void read_lines(TextStream& stream, Collector& collector) {
  const bool whole_lines = collector.options().format == InputFormat::lines;
  const bool as_written = !collector.options().only_lowercase && !collector.marks.any();
  if (!whole_lines) read_opening(stream, collector);
  for (;;) {
    if (as_written) shelve_tame_lines(stream, collector);
    if (stream.at_end()) return;
    const std::uint64_t line = stream.line();
    const std::string_view text = collector.marks.off_line(content_of(stream.read_line()));
    if (whole_lines) {
      collector.add(text, line);
    } else {
      read_untidy_line(text, line, collector);
    }
  }
}

void read_words(TextStream& stream, Collector& collector) {
  collector.notes.note("read as several words a line");
  std::uint64_t opened = 0;  // The last line whose bullet or label was passed.
  for (bool first = true; !stream.at_end();) {
    const std::string_view word = stream.take([&](std::string_view& text) {
      if (collector.marks.bullets && std::exchange(opened, stream.line()) != stream.line()) {
        const std::string_view rest =
            without_bullet(trim(text.substr(0, text.find_first_of("\r\n"))));
        if (!rest.empty()) text = {rest.begin(), text.end()};
      }
      const std::string_view taken = take_word(text);
      if (taken.empty() && !text.empty() && is_one_of(text[0], "\r\n")) take_line(text);
      return taken;
    });
    if (!word.empty() && std::exchange(first, false) && word.size() > 3 && word.ends_with(':')) {
      collector.notes.skip("a title or header", word, stream.line());
    } else if (is_link(word) && collector.options().format == InputFormat::automatic) {
      collector.notes.skip("a mark between words", word, stream.line());
    } else {
      collector.add(word, stream.line());
    }
  }
}

}  // namespace wordladder::detail
