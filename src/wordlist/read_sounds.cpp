// A pronouncing dictionary: a word, and then its sounds between spaces.

#include <algorithm>

#include "text/advice.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

// Stress and tone marks aside.
std::size_t letters_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char c) { return !is_continuation(c) && !is_digit(c); }));
}

// Without a spreadsheet's quotes, or a linguist's slashes or brackets.
std::string_view bare(std::string_view cell) {
  cell.remove_prefix(std::min(cell.find_first_not_of(" \"/["), cell.size()));
  return trim(cell.substr(0, cell.find_last_not_of(" \"/]") + 1));
}

// CMUdict names a second reading "read(2)".
std::string_view without_ordinal(std::string_view word) {
  const std::size_t open = word.rfind('(');
  const bool has_one = open != npos && open > 0 && word.ends_with(')') &&
                       all_digits(word.substr(open + 1, word.size() - open - 2));
  return has_one ? word.substr(0, open) : word;
}

struct SoundsLine {
  explicit SoundsLine(std::string_view line) {
    if (line.starts_with(";;;")) return;
    line = line.substr(0, line.find(" #"));
    const std::size_t gap = line.find('\t') != npos ? line.find('\t') : line.find_first_of(",;", 1);
    is_in_cells = gap != npos;
    const std::string_view first = line.substr(0, is_in_cells ? gap : line.find(' '));
    word = without_ordinal(bare(first));
    // A count or a probability may stand on either side of the sounds.
    for (line.remove_prefix(first.size()); !line.empty();) {
      const std::string_view rest = line.substr(1);
      std::string_view cell = rest.substr(0, is_in_cells ? rest.find(line[0]) : npos);
      line = rest.substr(cell.size());
      cell = bare(cell);
      if (std::string_view after = cell; cell.find('.') == 1 && is_number(take_token(after)))
        cell = after;
      if (said.empty() && !is_number(cell))
        said = cell;
      else if (!cell.empty())
        other = cell;
    }
  }

  [[nodiscard]] bool has_sounds() const {
    const auto is_odd = [](std::string_view part) {
      return letters_of(part) > 5 || (is_digit(part[0]) && part.size() > 1) ||
             is_among(part, " - – = : ");
    };
    const bool is_header = is_word_heading(word) && said.find(' ') == npos;
    return !said.empty() && !is_header && std::ranges::none_of(tokens(said), is_odd);
  }

  std::string_view word;
  std::string_view said;
  std::string_view other;
  bool is_in_cells = false;
};

}  // namespace

// In any notation, most sounds are one letter, and a word has about as many as it has letters.
bool is_pronouncing_dictionary(Lines lines) {
  std::size_t entries = 0;
  std::size_t misfits = 0;
  std::size_t sounds = 0;
  std::size_t lone_letters = 0;
  std::size_t letters = 0;
  bool is_in_cells = true;
  for (const Line& line : lines) {
    const SoundsLine entry(line.text);
    if (!entry.has_sounds()) {
      misfits += entries > 0 && !entry.word.empty() ? 1U : 0U;  // Titles come first.
      continue;
    }
    ++entries;
    letters += letters_of(entry.word);
    is_in_cells = is_in_cells && entry.is_in_cells;
    for (const std::string_view part : tokens(entry.said)) {
      ++sounds;
      lone_letters += letters_of(part) == 1 ? 1U : 0U;
    }
  }
  const bool has_words = is_in_cells || (2 * letters > 5 * entries && 3 * letters > 2 * sounds);
  return entries > 1 && 2 * entries >= lines.size() && 5 * misfits <= entries && has_words &&
         2 * sounds >= 3 * entries && 5 * lone_letters >= 2 * sounds;
}

void read_sounds(TextStream& stream, Collector& collector) {
  bool is_spaced = false;
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string_view text = content_of(stream.read_line());
    const SoundsLine entry(text);
    if (entry.word.empty()) continue;
    const bool is_heading = collector.entries().size() == 0 && !entry.has_sounds();
    if (is_heading || entry.said.empty()) {
      collector.notes.skip(is_heading ? "a title or header" : "a word with no sounds", text, line);
      continue;
    }
    if (!collector.add(entry.word, line)) continue;
    if (!entry.other.empty())
      collector.notes.skip("cells outside the word and its sounds", entry.other, line);
    is_spaced = is_spaced || entry.said.find(' ') != npos;
    try {
      collector.entries().add_sounds(entry.word, entry.said);
    } catch (const Error& error) {
      throw error.at({.line = line});
    }
  }
  if (!is_spaced && collector.entries().size() > 1)
    throw Error(ErrorCode::malformed, "each word has one sound; put spaces between its sounds");
  collector.notes.note(
      "read as a pronouncing dictionary" +
      advice({formatted("its sounds count under {}", option("letters", "sounds"))}));
}

}  // namespace wordladder::detail
