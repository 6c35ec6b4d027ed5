// Hunspell's .dic, by hunspell(5): a count, then "stem/FLAGS fields" on each line, where "\/" is a
// slash in a stem. The .aff file says what the flags mean.

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"
#include "wordlist/forms.hpp"

namespace wordladder::detail {
namespace {

struct Entry {
  std::string stem;
  const Flags* flags;
  std::uint64_t line;
};

// Removes the stem, and leaves its flags.
std::string take_stem(std::string_view& text) {
  std::string stem;
  for (; !text.empty() && text[0] != '/' && text[0] != '\t'; text.remove_prefix(1)) {
    if (text[0] == ' ' && text.size() > 3 && text[3] == ':') break;
    if (text.starts_with("\\/")) text.remove_prefix(1);
    stem += text[0];
  }
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  text = {text.begin() + (text.starts_with('/') ? 1 : 0), std::ranges::find_if(text, is_blank)};
  return stem;
}

std::deque<Entry> read_entries(TextStream& stream, Affixes& affixes) {
  std::deque<Entry> entries;
  for (bool first = true; !stream.at_end();) {
    const std::uint64_t line = stream.line();
    const std::string_view raw = stream.read_line();
    std::string_view text = content_of(raw);
    if (text.empty() || raw.starts_with('\t')) continue;  // A leading tab makes a comment.
    if (std::exchange(first, false) && all_digits(tokens(text)[0])) continue;
    const std::string stem = take_stem(text);
    entries.push_back({affixes.without_ignored(trim(stem)), &affixes.flags(text), line});
  }
  return entries;
}

// A word that is forbidden is so in all its entries, even earlier ones.
std::unordered_set<std::string> forbidden_stems(const std::deque<Entry>& entries) {
  std::unordered_set<std::string> stems;
  for (const auto& [stem, flags, line] : entries) {
    if (flags->has(Flags::forbidden)) stems.insert(stem);
  }
  return stems;
}

// Where nouns have capitals as names do, only a noun can end a compound, in small letters.
std::unordered_set<std::string> compound_ends(const std::deque<Entry>& entries) {
  std::unordered_set<std::string> ends;
  for (const auto& [stem, flags, line] : entries) {
    if (flags->has(Flags::ends_compounds) && !stem.empty() && !find_bad_character(stem))
      ends.insert(normalize(stem));
  }
  return ends;
}

void note_what_is_not_made(const Affixes& affixes, Collector& collector) {
  if (collector.options().affixes.empty()) {
    collector.notes.note(
        "read as a Hunspell dictionary: stems only, and some may not be words, as its .aff "
        "file is missing or empty");
  }
  if (affixes.makes_compounds)
    collector.notes.note("this dictionary relies on compounds, which are not formed");
  if (affixes.has_two_prefixes)
    collector.notes.note("this dictionary allows two prefixes, but only one is added");
}

}  // namespace

void read_hunspell(TextStream& stream, Collector& collector) {
  const ReadOptions& options = collector.options();
  auto owned = std::make_unique<Affixes>(options);
  note_what_is_not_made(*owned, collector);
  const std::deque<Entry> entries = read_entries(stream, *owned);
  const bool tells_names = collector.admits_nouns() && owned->marks_compound_ends;
  const auto nouns = tells_names ? compound_ends(entries) : std::unordered_set<std::string>();
  const auto forms = std::make_shared<Forms>(std::move(owned), options.max_bytes);
  const std::unordered_set<std::string> forbidden = forbidden_stems(entries);

  for (const auto& [stem, flags, line] : entries) {
    if (flags->has(Flags::forbidden)) forms->add(stem, *flags);
    if (flags->has(Flags::forbidden | Flags::only_in_compounds)) continue;
    if (std::string_view rest = stem; take_token(rest).empty() || !rest.empty()) {
      collector.notes.skip("what is not one word", stem, line);
      continue;
    }
    if (!collector.admits(stem, line)) continue;
    if (tells_names && is_capitalised(stem) && !nouns.contains(normalize(stem))) {
      if (!flags->has(Flags::needs_affix)) collector.notes.skip("names", stem, line);
      continue;
    }
    const bool stands_alone = !flags->has(Flags::needs_affix) && !forbidden.contains(stem);
    if (stands_alone && collector.add(stem, line) && flags->has(Flags::offends))
      collector.entries().offensive.push_back(stem);
    if (!flags->prefixes.empty() || !flags->suffixes.empty()) forms->add(stem, *flags);
  }
  if (forms->stems() > 0) collector.entries().forms.push_back(forms);
}

}  // namespace wordladder::detail
