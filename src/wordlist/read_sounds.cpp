// A pronouncing dictionary: a word, and then its sounds between spaces.

#include <algorithm>

#include "text/advice.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

// A spreadsheet puts its delimiter between the two, and maybe quotes round each.
std::pair<std::string_view, std::string_view> word_and_sounds(std::string_view line) {
  const auto bare = [](std::string_view cell) {
    cell.remove_prefix(std::min(cell.find_first_not_of(" \t,;\"/["), cell.size()));
    return trim(cell.substr(0, cell.find_last_not_of(" \t,;\"/]") + 1));
  };
  std::size_t gap = line.find('\t');
  if (gap == npos) gap = std::min(line.find_first_of(" ,;", 1), line.size());
  return {bare(line.substr(0, gap)), bare(line.substr(gap, line.find(" #", gap) - gap))};
}

// CMUdict names a second reading "read(2)".
std::string_view without_ordinal(std::string_view word) {
  const std::size_t open = word.rfind('(');
  const bool has_one = open != npos && open > 0 && word.ends_with(')') &&
                       all_digits(word.substr(open + 1, word.size() - open - 2));
  return has_one ? word.substr(0, open) : word;
}

bool is_remark(std::string_view line) { return line.empty() || line.starts_with(";;;"); }

std::size_t letters_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char c) { return !is_continuation(c) && !is_digit(c); }));
}

}  // namespace

// Sounds are a letter or two each, and a word has about as many as it has letters.
bool is_pronouncing_dictionary(Lines lines) {
  std::size_t entries = 0;
  std::size_t misfits = 0;
  std::size_t letters = 0;
  std::size_t sounds = 0;
  std::size_t sound_letters = 0;
  for (const Line& line : lines) {
    if (is_remark(line.text)) continue;
    const auto [word, said] = word_and_sounds(line.text);
    const std::vector<std::string_view> parts = tokens(said);
    const auto is_odd = [](std::string_view part) {
      return letters_of(part) == 0 || letters_of(part) > 5 || part.find_first_of(",;") != npos;
    };
    if (parts.empty() || std::ranges::any_of(parts, is_odd)) {
      misfits += entries > 0 ? 1 : 0;  // Titles come first.
      continue;
    }
    ++entries;
    letters += letters_of(without_ordinal(word));
    sounds += parts.size();
    for (const std::string_view part : parts) sound_letters += letters_of(part);
  }
  return 2 * entries >= lines.size() && 5 * misfits <= entries && sounds >= 2 * entries &&
         sound_letters < 2 * sounds && 2 * letters > 5 * entries && 2 * letters > sounds;
}

void read_sounds(TextStream& stream, Collector& collector) {
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string_view text = content_of(stream.read_line());
    const auto [written, said] = word_and_sounds(text);
    if (is_remark(text) || written.empty()) continue;
    const std::string_view word = without_ordinal(written);
    const auto is_long = [](std::string_view part) { return letters_of(part) > 5; };
    const bool is_heading = collector.entries().size() == 0 &&
                            (said.empty() || std::ranges::any_of(tokens(said), is_long));
    if (is_heading || said.empty()) {
      collector.notes.skip(is_heading ? "a heading" : "a word with no sounds", text, line);
    } else if (collector.add(word, line)) {
      try {
        collector.entries().add_sounds(word, said);
      } catch (const Error& error) {
        throw error.at({.line = line});
      }
    }
  }
}

}  // namespace wordladder::detail
