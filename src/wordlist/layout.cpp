#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "read/sample.hpp"
#include "read/table.hpp"
#include "text/advice.hpp"
#include "text/word.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

ListLayout as_table(const Table& table) { return {InputFormat::csv, table.layout()}; }

ListLayout from_line(InputFormat format, std::uint64_t line) {
  return {format, {.first_line = line}};
}

// Hunspell's count is approximate, and a file that was cut short is known by its flags.
bool count_fits(std::string_view text) {
  const std::vector<Line> lines = content_lines(text, text.size());
  if (lines.size() < 2 || mostly(lines, all_digits)) return false;
  const auto entries = static_cast<double>(lines.size() - 1);
  const double surplus = parse_number(lines[0].text).value_or(0) - entries;
  const auto is_flagged = [](const Line& line) { return line.text.find('/') != npos; };
  return std::abs(surplus) <= entries / 10 || (surplus > 0 && text.size() >= max_field_bytes) ||
         (surplus > 0 ? 10 : 3) * std::ranges::count_if(lines, is_flagged) > std::ssize(lines);
}

// The formats of word lists that announce themselves.
std::optional<InputFormat> announced_format(Lines lines) {
  const auto opens = [](std::string_view mark) {
    return [mark](const Line& line) { return line.text.starts_with(mark); };
  };
  const auto count = [&](std::string_view mark) {
    return std::ranges::count_if(lines, opens(mark));
  };
  if (lines[0].text == R"(\data\)") return InputFormat::ngrams;
  const auto first = std::ranges::find_if_not(lines, opens(";"));
  // A lone ">" may only quote a title.
  const bool has_bases = lines.back().text.find_first_not_of("acgtun") == npos ||
                         !is_lowercase_word(lines.back().text);
  if (first != lines.end() && opens(">")(*first) && 3 * count(">") <= 2 * std::ssize(lines) &&
      (count(">") > 1 || has_bases))
    return InputFormat::fasta;
  if (opens("@")(lines[0]) && count("+") > 0 && 2 * count("@") <= std::ssize(lines))
    return InputFormat::fastq;
  if (!opens("* ")(lines[0])) return {};
  const auto entries = std::ranges::count_if(lines, is_knuth_entry, &Line::text);
  if (entries > 0 && entries + count("*") == std::ssize(lines)) return InputFormat::knuth;
  return {};
}

// A word, then something that sets the rest apart: "PEN a tool", "pen: a tool", "pen - a tool".
bool has_marked_definition(std::string_view line) {
  std::string_view text = line;
  const std::string_view word = take_token(text);
  if (text.empty()) return false;
  const std::string_view rest = text;
  take_token(text);
  const bool shouted = std::ranges::count_if(word, is_ascii_upper) > 1 &&
                       std::ranges::none_of(word, is_ascii_lower) &&
                       std::ranges::any_of(rest, is_ascii_lower);
  const bool gap = line.size() - rest.size() - word.size() > 1 && rest.find("  ") == npos &&
                   !text.empty() && line[word.size()] == ' ';
  return shouted || gap || has_marked_word(line) || rest.find_first_of("([") != npos;
}

bool is_glue(std::string_view token) {
  return is_among(token, " a an the to of or in for with that ");
}

bool has_prose_definition(std::string_view text) {
  const std::vector<std::string_view> parts = tokens(text);
  return parts.size() > 2 && !is_glue(parts[0]) &&
         (text.ends_with('.') || std::any_of(parts.begin() + 1, parts.end() - 1, is_glue));
}

// Long lines of sentences. Those of a glossary start with words that open no sentence.
bool is_prose(Lines lines, std::span<const std::string_view> words) {
  const auto ending_in = [&](std::string_view marks) {
    return static_cast<std::size_t>(
        std::ranges::count_if(words, [&](auto word) { return is_one_of(word.back(), marks); }));
  };
  const auto has_clauses = [](std::string_view text) {
    return text.find("。") != npos && text.size() > 18 * split_words(text).size() &&
           !has_marked_word(text);
  };
  if (mostly(lines, has_clauses)) return true;
  if (words.size() < std::max<std::size_t>(12, 5 * lines.size()) ||
      60 * ending_in(".!?") < words.size() || 3 * ending_in(",;") > words.size() ||
      2 * ending_in(".") > words.size())
    return false;
  const auto has_headword = [](std::string_view text) {
    const std::string_view head = tokens(text)[0];
    return !is_glue(head) && !is_among(head, " i it he she we you they this there and but ") &&
           (is_lowercase_word(head) || text.ends_with('.'));
  };
  const bool is_glossary =
      std::ranges::is_sorted(lines, {}, &Line::text) || mostly(lines, has_marked_definition);
  return lines.size() < 2 ||
         !(mostly(lines, has_marked_word) || (is_glossary && lines.size() > 3) ||
           std::ranges::all_of(lines, has_headword, &Line::text));
}

bool is_lone_word(std::string_view text) {
  return is_one_word(text) && text.find("->") == npos && text.find("→") == npos;
}

bool has_count(std::string_view text) {
  const std::string_view first = take_token(text);
  return !text.empty() && (parse_number(first) || parse_number(take_token(text)));
}

// The first line is a title if it is written as one and the second is not.
Lines without_title(Lines lines) {
  if (lines.size() < 2 || !is_headline(lines[0].text)) return lines;
  const bool set_apart = lines[1].number > lines[0].number + 1 &&
                         (lines.size() == 2 || lines[2].number == lines[1].number + 1);
  return set_apart || !is_headline(lines[1].text) ? lines.subspan(1) : lines;
}

// "1) pen 2) pet", "pen → pet → pat", or the commas of another script.
bool has_marks_between(Lines lines, std::span<const std::string_view> words, const Marks& marks) {
  const auto is_numbered = [&](std::string_view word) {
    return marks.off_line(word) != word && is_digit(word[0]);
  };
  const bool wide_commas = mostly_contain(lines, "，") || mostly_contain(lines, "、");
  return (wide_commas && !mostly_contain(lines, " ")) || mostly_contain(lines, "،") ||
         4 * std::ranges::count_if(words, is_numbered) > std::ssize(words) ||
         3 * std::ranges::count_if(words, is_link) > std::ssize(words);
}

// For what has no delimiter but spaces.
ListLayout spaced_layout(std::string_view sample, Lines all, const Marks& marks, const Form& form) {
  const Lines lines = without_title(all);
  std::vector<std::string_view> words;
  for (const Line& line : lines) std::ranges::copy(tokens(line.text), std::back_inserter(words));
  const std::uint64_t first = lines[0].number;
  if (is_prose(lines, words)) {
    throw Error(ErrorCode::unsupported,
                "this seems to be prose, not a word list" +
                    advice({"take every word of it with " + option("input_format", "words"),
                            "save one word a line"}))
        .with({{"input_format", "words"}});
  }
  if (has_marks_between(all, words, marks)) return from_line(InputFormat::words, first);
  if (mostly(lines, is_lone_word) &&
      (lines.size() > 2 || words.size() == lines.size() || !same_length(words))) {
    return {};
  }
  const auto numbers = std::ranges::count_if(words, all_digits);
  const bool uniform = (numbers == 0 || numbers == std::ssize(words)) && same_length(words);
  if (mostly(all, has_count) && !uniform) return as_table(Table(sample, Syntax::spaces, form));
  const bool numbered = marks.bullets && is_digit(content_lines(sample, 2).back().text[0]);
  if (numbered && !mostly_contain(all, ",")) return from_line(InputFormat::definitions, first);
  if (mostly(all, has_marked_definition)) {
    const bool defines = has_marked_definition(all[0].text) &&
                         (!has_marked_definition(lines[0].text) || all[0].text.find(':') != npos);
    return from_line(InputFormat::definitions, defines ? 1 : first);
  }
  if (uniform || lines.size() == 1 ||
      (std::ranges::is_sorted(words) && words.size() > 2 * lines.size()))
    return from_line(InputFormat::words, first);
  if (mostly(lines, has_prose_definition) && words.size() < 40 * lines.size())
    return from_line(InputFormat::definitions, first);
  if (words.size() >= 5 * lines.size() && distinct_share(words) > 0.95)
    return from_line(InputFormat::words, first);
  throw Error(
      ErrorCode::ambiguous,
      formatted("lines such as {} could be several words, a word and its definition, or one phrase",
                quote(lines[0].text)) +
          advice(
              {formatted("say which with {} (words, definitions or lines)", option("input_format")),
               "save one word a line"}),
      {.line = first})
      .with(
          {{"input_format", "words"}, {"input_format", "definitions"}, {"input_format", "lines"}});
}

ListLayout sniff(std::string_view sample, const Marks& marks, const Form& form) {
  if (const auto format = announced_format(content_lines(sample, sample_lines))) return {*format};
  if (const auto declared = declared_layout(sample, form)) return {InputFormat::csv, *declared};
  const std::vector<Line> lines = content_lines(sample, sample_lines, marks);
  if (lines.empty()) return {};
  if (form.column.empty() && !marks.bullets && is_pronouncing_dictionary(lines))
    return {InputFormat::sounds};
  char fallback = '\0';
  for (const char delimiter : delimiters) {
    const auto is_split = [&](const Line& line) { return line.text.find(delimiter) != npos; };
    if (sample.find(delimiter) == npos || std::ranges::none_of(lines, is_split)) continue;
    const Table table(sample, Syntax{delimiter}, form);
    if (fallback == '\0' && (table.is_split() || is_split(lines[0]))) fallback = delimiter;
    if (!table.is_split()) continue;
    if (form.column.empty() &&
        table.is_wrapped_list(mostly_contain(lines, std::string{delimiter, ' '}))) {
      return from_line(InputFormat::words, table.first_line());
    }
    if (table.is_plausible()) return as_table(table);
  }
  if (!form.column.empty()) {
    if (fallback == '\0') fallback = mostly_contain(lines, " ") ? ' ' : ',';
    return as_table(Table(sample, Syntax{fallback}, form));
  }
  const bool single =
      3 * std::ranges::count_if(lines, is_lone_word, &Line::text) > 2 * std::ssize(lines);
  return single && lines[0].text.find("。") == npos ? ListLayout()
                                                    : spaced_layout(sample, lines, marks, form);
}

ListLayout layout_of(InputFormat format, std::string_view sample, const Marks& marks,
                     const Form& form) {
  switch (format) {
    case InputFormat::automatic: return sniff(sample, marks, form);
    case InputFormat::json: return {format, {Syntax::json}};
    case InputFormat::csv: return as_table(Table(sample, Syntax::commas, form));
    case InputFormat::tsv: return as_table(Table(sample, Syntax::tabs, form));
    case InputFormat::semicolon: return as_table(Table(sample, Syntax::semicolons, form));
    case InputFormat::frequencies: return as_table(Table(sample, Syntax::spaces, form));
    default: return {format};
  }
}

}  // namespace

ListLayout choose_layout(TextStream& stream, const ReadOptions& options, const Form& form) {
  const bool chooses = options.format == InputFormat::automatic;
  const std::vector<Line> first = content_lines(stream.sample(), 1);
  if (first.empty()) return {};
  const std::string first_text(first[0].text);
  // Some dictionaries have more after their count.
  const bool counted =
      chooses &&
      (options.affixes.empty() ? all_digits(first_text) && count_fits(stream.ahead(max_field_bytes))
                               : all_digits(tokens(first_text)[0]));
  const std::string_view sample = stream.sample();
  const Marks marks = options.format == InputFormat::lines ? Marks() : Marks::agreed_in(sample);
  ListLayout layout;
  try {
    layout = layout_of(counted ? InputFormat::hunspell : options.format, sample, marks, form);
  } catch (const Error&) {
    stream.pass(sample.size());  // A wrong encoding is the better thing to be told.
    throw;
  }
  if (!options.column.empty() && layout.rows.syntax == Syntax::none) {
    throw Error(
        ErrorCode::bad_argument,
        option("column") + " needs a table, and this input is not read as one" +
            advice({"leave it out", "name a kind of table with " + option("input_format")}));
  }
  layout.rows.marks = marks;
  if (marks.bullets && without_bullet(first_text) == first_text &&
      layout.rows.syntax == Syntax::none && chooses && layout.format <= InputFormat::definitions)
    layout.rows.first_line = std::max(layout.rows.first_line, first[0].number + 1);
  if (layout.format != InputFormat::definitions) return layout;
  layout.rows.syntax = Syntax::word_first;
  layout.rows.columns = {0, no_column};
  return layout;
}

}  // namespace wordladder::detail
