#include "wordlist/layout.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "wordlist/fields.hpp"
#include "wordlist/readers.hpp"
#include "wordlist/table_shape.hpp"

namespace wordladder::detail {
namespace {

struct Line {
  std::string_view text;  // Trimmed, with no comment.
  std::uint64_t number;
};
using Lines = std::span<const Line>;

std::vector<Line> content_lines(std::string_view sample) {
  std::vector<Line> lines;
  for (std::uint64_t number = 1; !sample.empty() && lines.size() < sample_lines; ++number) {
    const std::string_view text = content_of(take_line(sample));
    if (!text.empty()) lines.push_back({text, number});
  }
  return lines;
}

// Whether at least half the lines pass. The first has no vote among many: it may be a title.
template <class Test>
bool mostly(Lines lines, const Test& test) {
  if (lines.size() > 2) lines = lines.subspan(1);
  return 2 * std::ranges::count_if(lines, test, &Line::text) >= std::ssize(lines);
}

bool mostly_contain(Lines lines, std::string_view part) {
  return mostly(lines, [&](std::string_view text) { return text.find(part) != npos; });
}

std::vector<std::string_view> tokens_of(Lines lines) {
  std::vector<std::string_view> all;
  for (const Line& line : lines) {
    for (const std::string_view token : tokens(line.text)) all.push_back(token);
  }
  return all;
}

bool is_json(std::string_view sample) {
  sample = trim(sample);
  if (!sample.starts_with('[') && !sample.starts_with('{')) return false;
  const std::string_view rest = trim(sample.substr(1));
  return rest.empty() || rest.find_first_of("\"'[]{}") == 0 ||
         (sample.starts_with('[') && is_digit(rest[0]) && rest.find(',') < rest.find(']'));
}

// Such as `const words = ["cold", ...`, whose brackets and quotes would be taken for letters.
void refuse_wrapped_json(Lines lines) {
  for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), 3))) {
    const std::size_t bracket = line.text.find_first_of("[{", line.text.find('=') + 1);
    if (bracket == npos) continue;
    const std::string_view before = trim(line.text.substr(0, bracket));
    const std::string_view after = trim(line.text.substr(bracket + 1));
    const bool opens = after.empty() || (after.size() > 2 && after.find_first_of("\"'") == 0);
    if (!opens || !(before.empty() || before.ends_with('=') || before.ends_with("default") ||
                    before.ends_with('(')))
      continue;
    throw Error(ErrorCode::ambiguous,
                "this seems to be JSON with a title or code around it" +
                    advice({"keep only the JSON", "say what it is with " + option("input_format")}),
                {.line = line.number});
  }
}

bool is_knuth(Lines lines) {
  return lines[0].text.starts_with("* ") &&
         std::ranges::all_of(lines,
                             [](const Line& line) {
                               return line.text.starts_with("* ") || line.text == "*" ||
                                      is_knuth_entry(line.text);
                             }) &&
         std::ranges::any_of(lines, is_knuth_entry, &Line::text);
}

bool is_hunspell(Lines lines, bool whole) {
  if (lines.size() < 2 || !all_digits(lines[0].text)) return false;
  const Lines stems = lines.subspan(1);
  if (std::ranges::any_of(stems, [](const Line& line) { return line.text.find('/') != npos; })) {
    return true;
  }
  const double count = parse_number(lines[0].text).value_or(0);
  const auto seen = static_cast<double>(stems.size());
  return !mostly(lines, all_digits) && (whole ? count == seen : count >= seen);
}

// A word, then something that sets the rest apart: "PEN a tool", "pen: a tool", "pen - a tool".
bool has_marked_definition(std::string_view text) {
  const std::string_view line = text;
  const std::string_view word = take_token(text);
  if (text.empty()) return false;
  const std::string_view rest = text;
  const std::string_view next = take_token(text);
  const bool shouted = std::ranges::count_if(word, is_ascii_upper) > 1 &&
                       std::ranges::none_of(word, is_ascii_lower) &&
                       std::ranges::any_of(rest, is_ascii_lower);
  const bool gap = line.size() - rest.size() - word.size() > 1 && rest.find("  ") == npos &&
                   !text.empty() && line[word.size()] == ' ';
  return shouted || gap || word.ends_with(':') || next == "-" || next == "–" || next == "—" ||
         next == "=" || next == ":" || next == "|" || rest.find_first_of("([") != npos;
}

bool is_function_word(std::string_view token) {
  constexpr std::string_view common = " a an the to of or in for with that ";
  return common.find(formatted(" {} ", ascii_lower(token))) != npos;
}

bool has_prose_definition(std::string_view text) {
  const std::vector<std::string_view> parts = tokens(text);
  return parts.size() > 2 && !is_function_word(parts[0]) &&
         (text.ends_with('.') || std::any_of(parts.begin() + 1, parts.end() - 1, is_function_word));
}

// The first line is a title if it is written as one and the second is not.
Lines without_title(Lines lines) {
  const auto is_headline = [](std::string_view text) {
    const std::string_view first = tokens(text).front();
    return text.ends_with(':') ||
           (is_ascii_upper(first[0]) && first.size() < text.size() &&
            std::ranges::any_of(first, is_ascii_lower) && first.find_first_of(",;") == npos);
  };
  if (lines.size() < 2 || !is_headline(lines[0].text)) return lines;
  const bool set_apart = lines[1].number > lines[0].number + 1 &&
                         (lines.size() == 2 || lines[2].number == lines[1].number + 1);
  return set_apart || !is_headline(lines[1].text) ? lines.subspan(1) : lines;
}

bool has_count(std::string_view text) {
  const std::string_view first = take_token(text);
  const std::string_view second = take_token(text);
  return !second.empty() && (parse_number(first) || parse_number(second));
}

// For lines that hold several tokens and no delimiter.
Layout spaced_layout(std::string_view sample, Lines all_lines) {
  const Lines lines = without_title(all_lines);
  const std::vector<std::string_view> words = tokens_of(lines);
  const Layout as_words{.format = InputFormat::words, .first_line = lines[0].number};
  const auto numbers = std::ranges::count_if(words, all_digits);
  const bool uniform = (numbers == 0 || numbers == std::ssize(words)) && same_length(words);

  if (mostly(all_lines, has_count) && !uniform) {
    return TableShape(sample, InputFormat::frequencies, "").layout();
  }
  if (mostly(all_lines, has_marked_definition)) {
    const bool titled =
        lines.size() < all_lines.size() && !has_marked_definition(all_lines[0].text);
    const bool headed =
        titled ||
        (lines.size() < all_lines.size() && has_marked_definition(lines[0].text) &&
         !is_lowercase_word(tokens(all_lines[0].text)[0]) && all_lines[0].text.find(':') == npos);
    return {.format = InputFormat::definitions, .first_line = headed ? lines[0].number : 1};
  }
  if (uniform || lines.size() == 1) return as_words;
  if (std::ranges::is_sorted(words) && words.size() > 2 * lines.size()) return as_words;
  if (mostly(lines, has_prose_definition) && words.size() < 40 * lines.size()) {
    return {.format = InputFormat::definitions, .first_line = lines[0].number};
  }
  if (words.size() >= 5 * lines.size() && distinct_share(words) > 0.95) return as_words;
  throw Error(
      ErrorCode::ambiguous,
      formatted("lines such as {} could be several words, a word and its definition, or one phrase",
                quote(lines[0].text)) +
          advice(
              {formatted("say which with {} (words, definitions or lines)", option("input_format")),
               "save one word a line"}),
      {.line = lines[0].number});
}

constexpr std::array table_formats = {InputFormat::tsv, InputFormat::semicolon, InputFormat::csv};

bool mostly_delimited(Lines lines, InputFormat format) {
  return mostly_contain(lines, std::string(1, delimiter_of(format)));
}

Layout layout_with_column(std::string_view sample, Lines lines, std::string_view column) {
  for (const InputFormat format : table_formats) {
    const TableShape shape(sample, format, column);
    if (mostly_delimited(lines, format) && shape.is_plausible()) return shape.layout();
  }
  for (const InputFormat format : table_formats) {
    const auto delimited = [&](const Line& line) {
      return line.text.find(delimiter_of(format)) != npos;
    };
    if (mostly_delimited(lines, format) || delimited(lines[0])) {
      return TableShape(sample, format, column).layout();
    }
  }
  const bool spaced = mostly_contain(lines, " ");
  return TableShape(sample, spaced ? InputFormat::frequencies : InputFormat::csv, column).layout();
}

Layout sniff(std::string_view sample, bool whole, std::string_view column) {
  const std::vector<Line> lines = content_lines(sample);
  if (lines.empty()) return {};
  if (is_json(sample.substr(static_cast<std::size_t>(lines[0].text.data() - sample.data())))) {
    return {.format = InputFormat::json, .first_line = lines[0].number};
  }
  refuse_wrapped_json(lines);
  if (is_knuth(lines)) return {.format = InputFormat::knuth};
  if (is_hunspell(lines, whole && lines.size() < sample_lines)) {
    return {.format = InputFormat::hunspell};
  }
  if (!column.empty()) return layout_with_column(sample, lines, column);

  // Asked first because it is the usual case and costs least; a clear majority is needed here.
  const auto singles = std::ranges::count_if(lines, is_one_word, &Line::text);
  if (3 * singles > 2 * std::ssize(lines)) return {};

  for (const InputFormat format : table_formats) {
    if (!mostly_delimited(lines, format)) continue;
    const TableShape shape(sample, format, "");
    if (shape.is_wrapped_list(mostly_contain(lines, std::string{delimiter_of(format), ' '}))) {
      return {.format = InputFormat::words, .first_line = shape.first_line()};
    }
    if (shape.is_plausible() && lines.size() + (whole ? 1 : 0) > 1) return shape.layout();
  }
  const Lines body = without_title(lines);
  if (mostly_contain(lines, "，") || mostly_contain(lines, "、")) {
    if (!mostly_contain(lines, " ")) return {.format = InputFormat::words};
  }
  if (mostly(body, is_one_word) && (body.size() > 2 || !same_length(tokens_of(body)))) return {};
  if (std::ranges::all_of(body, is_one_word, &Line::text)) return {};
  return spaced_layout(sample, lines);
}

}  // namespace

Layout choose_layout(std::string_view sample, bool sample_is_whole, const ReadOptions& options) {
  Layout layout{.format = options.format};
  if (options.format == InputFormat::automatic) {
    layout = sniff(sample, sample_is_whole, options.column);
  } else if (delimiter_of(options.format) != '\0') {
    layout = TableShape(sample, options.format, options.column).layout();
  }
  const bool has_columns =
      delimiter_of(layout.format) != '\0' || layout.format == InputFormat::json;
  if (!options.column.empty() && !has_columns && layout.format != InputFormat::automatic) {
    throw Error(
        ErrorCode::bad_argument,
        option("column") + " needs a table, and this input is not read as one" +
            advice({"leave it out", "name a kind of table with " + option("input_format")}));
  }
  return layout;
}

}  // namespace wordladder::detail
