#include "read/layout.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "read/cells.hpp"
#include "read/decode.hpp"
#include "read/literals.hpp"
#include "read/sample.hpp"
#include "read/table.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

// How this line would hold a word and a text, if it stood alone.
Syntax syntax_of_line(std::string_view text) {
  if (text.find('\t') != npos) return Syntax::tabs;
  if (has_marked_word(text)) return Syntax::word_first;
  const std::size_t first = text.find_first_of(",; ");
  const std::size_t last = text.find_last_of(",; ");
  if (first == npos) return Syntax::none;
  if (text[first] != ' ' && !text.substr(first + 1).starts_with(' ')) return Syntax{text[first]};
  if (text[last] != ' ') return Syntax{text[last]};
  if (is_lowercase_word(text.substr(0, first)))
    return text[first] == ' ' ? Syntax::word_first : Syntax{text[first]};
  const std::vector<std::string_view> parts = tokens(text);
  if (parts.size() > 2 && (is_link(parts.end()[-2]) || is_one_of(parts.end()[-2].back(), ":?")))
    return Syntax::word_last;
  const std::size_t delimiter = text.find_first_of(",;");
  return delimiter == npos ? Syntax::word_first : Syntax{text[delimiter]};
}

// "Word ladders" would pass for a pair or a clue, but is not written as the lines under it are.
bool has_title(Lines lines, const Form& form, Syntax syntax) {
  if (lines.size() < 2) return false;
  TableRow row;
  std::string_view first = lines[0].text;
  take_cells(first, syntax, {}, row);
  if (form.field_named(row[0]) == 0 && form.field_named(row[1]) == 1)
    return !same_length(std::array{row[0], row[1]});
  const auto is_bare = [](std::string_view text) {
    return tokens(text).size() == 2 && text.find_first_of("\t,;") == npos;
  };
  if (!is_headline(lines[0].text) || (has_marked_word(lines[0].text) && row.cells.size() == 2))
    return false;
  if (!form.is_pair()) return syntax == Syntax::word_first && has_marked_word(lines[1].text);
  const bool stands_out = !is_bare(lines[1].text) || lines[1].number > lines[0].number + 1;
  return row.cells.size() != 2 || (is_bare(lines[0].text) && stands_out);
}

}  // namespace

std::optional<Layout> declared_layout(std::string_view sample, const Form& form) {
  const std::vector<Line> lines = content_lines(sample, 50);
  if (lines.empty()) return {};
  refuse_markup(lines[0].text);
  for (const Line& line : lines) {
    const std::size_t at = find_literal({line.text.begin(), sample.end()});
    const bool in_code = at != npos && at > 0 && (!form.needs_two() || &line == lines.data());
    const bool opens = at == 0 || (form.is_pair() && line.text.starts_with('{'));
    // A first line with a quote is a damaged record, and no title.
    const bool is_damaged = form.is_pair() && lines[0].text.find('"') != npos;
    if (in_code || (opens && &line - lines.data() < 3))
      return Layout{Syntax::json, is_damaged ? 1 : line.number};
  }
  const auto is_string = [](std::string_view text) {
    return unquoted(text).size() + 2 == text.size();
  };
  if (lines[0].text.starts_with('"') && sample.find("\\u") != npos && mostly(lines, is_string))
    return Layout{.syntax = Syntax::json};
  const Syntax syntax = declared_syntax(sample);
  return syntax == Syntax::none ? std::nullopt
                                : std::optional(Table(sample, syntax, form).layout());
}

Layout find_layout(std::string_view sample, const Form& form) {
  if (std::optional<Layout> declared = declared_layout(sample, form)) return *declared;
  for (const char delimiter : delimiters) {
    if (sample.find(delimiter) == npos) continue;
    if (const Table table(sample, Syntax{delimiter}, form); table.has_headings())
      return table.layout();
  }
  // Where a line has two parts, a bullet or quotes need no other line to agree.
  const Marks marks{true, true, Marks::agreed_in(sample).stops};
  const std::vector<Line> lines = content_lines(sample, sample_lines, marks);
  const auto votes = [&](Syntax syntax) {
    return std::ranges::count_if(
        lines, [&](const Line& line) { return syntax_of_line(line.text) == syntax; });
  };
  const Syntax syntax = form.is_pair()
                            ? Syntax::loose_pair
                            : std::ranges::max({Syntax::tabs, Syntax::semicolons, Syntax::commas,
                                                Syntax::word_last, Syntax::word_first},
                                               {}, votes);
  if (is_delimited(syntax)) return Table(sample, syntax, form).layout();
  return {syntax, has_title(lines, form, syntax) ? lines[1].number : 1, marks, {0, 1}};
}

void skip_titles(TextStream& stream, const Layout& layout, Notes& notes) {
  while (stream.line() < layout.first_line && !stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string_view text = content_of(stream.read_line());
    if (text.find_first_not_of("\t;,|-: ") != npos && line != layout.expected_line)
      notes.skip("a title or header", text, line);
  }
}

}  // namespace wordladder::detail
