#include "read/rows.hpp"

#include <algorithm>

#include "read/cells.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t most_columns = std::size_t{1} << 16U;  // More than any spreadsheet has.

std::size_t cell_size(std::string_view text, char delimiter) {
  const auto ends = [&](char c) { return c == delimiter || c == '\n' || c == '\r'; };
  return static_cast<std::size_t>(std::ranges::find_if(text, ends) - text.begin());
}

// Moves the quoted start of `text` to `cell`, unless its quote is a mere character.
void take_quoted(std::string_view& text, char delimiter, std::string& cell, std::uint64_t line) {
  std::size_t close = text.find('"', 1);
  while (close != npos && text.substr(close).starts_with("\"\"")) close = text.find('"', close + 2);
  const std::string_view inside = text.substr(1, close - 1);
  const std::string_view after = close == npos ? "" : text.substr(close + 1);
  const bool fills_cell =
      close != npos && trim(after.substr(0, cell_size(after, delimiter))).empty();
  const bool spans_lines = cell_size(inside, '\n') < inside.size();
  // Programs write tab files with no quoting at all, and spreadsheets put no tab in a cell.
  if (delimiter == '\t' &&
      (!fills_cell || inside.starts_with('\t') || (spans_lines && inside.find('\t') != npos))) {
    return;
  }
  if (close == npos || (spans_lines && !fills_cell)) {
    throw Error(ErrorCode::malformed, "a quote is opened and not closed at the end of its cell",
                {.line = line});
  }
  for (std::size_t at = 0; at < inside.size(); at += inside[at] == '"' ? 2U : 1U)
    cell += inside[at];
  text = after;
}

void take_delimited(std::string_view& text, char delimiter, TableRow& row) {
  for (; row.cells.size() < most_columns; text.remove_prefix(1)) {
    std::string& cell = row.cells.emplace_back();
    while (text.starts_with(' ')) text.remove_prefix(1);
    if (text.starts_with('"')) take_quoted(text, delimiter, cell, row.line);
    const std::string_view bare = text.substr(0, cell_size(text, delimiter));
    cell = cell.empty() ? trim(bare) : trim(cell.append(bare));
    text.remove_prefix(bare.size());
    if (text.starts_with(delimiter)) continue;
    take_line(text);
    return;
  }
  throw Error(ErrorCode::limit, "a row is past the limit of 65536 columns", {.line = row.line});
}

void split_markdown(std::string_view line, std::vector<std::string>& cells) {
  if (is_markdown_rule(line)) return;
  cells.emplace_back();
  for (std::size_t at = line.starts_with('|') ? 1 : 0; at < line.size(); ++at) {
    if (line[at] != '|')
      cells.back() += line[line.substr(at).starts_with("\\|") ? ++at : at];
    else if (at + 1 < line.size())
      cells.emplace_back();
  }
  for (std::string& cell : cells) cell = trim(cell);
}

void split_pair(std::string_view line, std::vector<std::string>& cells) {
  if (line.ends_with(')') && line.find(" (") != npos) line = line.substr(0, line.find(" ("));
  // "**cold → warm**", but not "**cold** → **warm**".
  const std::string_view inside = Marks{.quotes = true}.off_word(line);
  if (inside.size() < line.size() &&
      inside.find(line.substr(0, static_cast<std::size_t>(inside.data() - line.data()))) == npos)
    line = inside;
  for (std::string_view rest = line, word; !(word = take_word(rest)).empty();)
    cells.emplace_back(word);
  if (cells.size() == 2 && cells[0].ends_with(':')) cells[0].pop_back();
  if (cells.size() == 2) return;

  const std::vector<std::string> all = cells;
  std::erase_if(cells, is_link);
  if (cells.size() > 2 && is_among(cells.end()[-2], " to into ")) cells.erase(cells.end() - 2);
  if (cells.size() == 3 &&
      (cells[0].ends_with(':') || (all.size() == 4 && is_among(cells[0], " from turn change "))))
    cells.erase(cells.begin());
  if (cells.size() > 2 && std::ranges::count_if(cells, is_number) + 2 == std::ssize(cells))
    std::erase_if(cells, is_number);
  if (cells.size() == 2) return;

  // Two like halves: "cold-warm", or phrases as in "ice cream, ice dream".
  cells = all;
  for (std::string_view rest = line; !rest.empty() && line.size() < 1000;) {
    const std::string_view first = trim(line.substr(0, line.size() - rest.size()));
    const std::size_t arrow = arrow_size(rest);
    rest.remove_prefix(arrow);
    const char32_t mark = arrow > 0 ? ',' : take_point(rest);
    const bool halves =
        all.size() == 1
            ? std::u32string_view(U"-–—/:|").find(mark) != npos && first.size() == rest.size()
            : (mark == ',' || mark == ';' || mark == '\t') && tokens(first).size() > 1 &&
                  2 * tokens(first).size() == all.size() && 2 * tokens(rest).size() == all.size() &&
                  first.find_first_of(delimiters) == npos;
    if (halves && !first.empty()) cells = {std::string(first), std::string(trim(rest))};
  }
}

// Removes the first word and the mark after it. False if only a space follows the word.
bool take_marked_word(std::string_view& line, std::string_view& word) {
  std::string_view rest = line;
  word = take_word(rest);
  line = trim(rest);
  if (const std::size_t mark = std::min(word.find(':', 1), word.find("—", 1)); mark != npos) {
    const bool in_bold = word.starts_with("**") && word.ends_with(":**");
    line = trim({word.begin() + mark + (word[mark] == ':' && !in_bold ? 1 : 3), rest.end()});
    word = in_bold ? word.substr(2, mark - 2) : word.substr(0, mark);
    return true;
  }
  rest = line;
  const std::string_view next = take_token(rest);
  const bool stands_apart = is_link(next);
  if (!stands_apart && arrow_size(line) == 0) return false;
  line = stands_apart ? rest : line.substr(arrow_size(line));
  return true;
}

void split_before_last_word(std::string_view line, std::vector<std::string>& cells) {
  std::vector<std::string_view> parts = tokens(line);
  if (parts.empty()) return;
  cells.emplace_back(parts.back());
  parts.pop_back();
  if (!parts.empty() && is_link(parts.back())) parts.pop_back();
  if (parts.empty()) return;
  cells.emplace_back(line.begin(), parts.back().end() - (parts.back().ends_with(':') ? 1 : 0));
}

// Under a marked word, a line that is set in further and has none goes on with the text.
void take_word_and_text(std::string_view& text, const Marks& marks,
                        std::vector<std::string>& cells) {
  const std::size_t indent = text.find_first_not_of(" \t");
  std::string_view rest = marks.off_line(trim(take_line(text)));
  std::string_view word;
  const bool is_marked = take_marked_word(rest, word);
  cells.emplace_back(word);
  cells.emplace_back(rest);
  for (std::string_view after = text; is_marked && text.find_first_not_of(" \t") > indent;
       text = after) {
    rest = trim(take_line(after));
    if (rest.empty() || has_marked_word(marks.off_line(rest))) return;
    cells[1].append(" ").append(rest);
  }
}

}  // namespace

bool is_markdown_rule(std::string_view trimmed) {
  return trimmed.find_first_not_of("|-: ") == npos && trimmed.find('|') != npos &&
         trimmed.find('-') != npos;
}

bool has_marked_word(std::string_view trimmed) {
  std::string_view word;
  return take_marked_word(trimmed, word) && !trimmed.empty();
}

void take_cells(std::string_view& text, Syntax syntax, const Marks& marks, TableRow& row) {
  row.cells.clear();
  const auto line = [&] { return marks.off_line(trim(take_line(text))); };
  switch (syntax) {
    case Syntax::markdown: split_markdown(trim(take_line(text)), row.cells); break;
    case Syntax::loose_pair: split_pair(line(), row.cells); break;
    case Syntax::word_first: take_word_and_text(text, marks, row.cells); break;
    case Syntax::word_last: split_before_last_word(line(), row.cells); break;
    case Syntax::spaces:
      for (std::string_view rest = content_of(line()); !rest.empty();)
        row.cells.emplace_back(take_token(rest));
      break;
    default: take_delimited(text, static_cast<char>(syntax), row);
  }
}

bool read_row(TextStream& stream, Syntax syntax, const Marks& marks, TableRow& row,
              bool prose_first) {
  const auto take_row = [&](std::string_view& text) {
    const std::string_view start = text.substr(std::min(text.find_first_not_of(' '), text.size()));
    const bool is_prose = prose_first && start.size() > 1 && !is_one_of(start[1], " #`/");
    if (is_comment(start) && !is_prose) return take_line(text).empty();
    take_cells(text, syntax, marks, row);
    return !std::ranges::all_of(row.cells, &std::string::empty) && !is_aside(row[0]);
  };
  while (!stream.at_end()) {
    row.line = stream.line();
    // Pairs come by the million, and need no window beyond their line.
    std::string_view line = syntax == Syntax::loose_pair ? stream.read_line() : "";
    if (syntax == Syntax::loose_pair ? take_row(line) : stream.take(take_row)) return true;
  }
  return false;
}

Syntax declared_syntax(std::string_view text) {
  std::string_view line = take_line(text);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.size() > 4 && ascii_lower(line.substr(0, 4)) == "sep=" && byte_of(line[4]) < 0x80 &&
      line[4] >= '\t' && line.find_first_not_of("\",; \t", 5) == npos)
    return Syntax{line[4]};
  for (int lines = 0; lines < 12; ++lines) {
    if (is_markdown_rule(trim(take_line(text)))) return Syntax::markdown;
  }
  return Syntax::none;
}

}  // namespace wordladder::detail
