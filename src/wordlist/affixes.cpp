#include "wordlist/affixes.hpp"

#include <algorithm>
#include <set>
#include <wordladder/text.hpp>

#include "read/cells.hpp"
#include "read/decode.hpp"
#include "support/input_file.hpp"
#include "text/tame_run.hpp"
#include "text/word.hpp"
#include "wordlist/entries.hpp"

namespace wordladder::detail {
namespace {

constexpr auto flag_roles = std::to_array<std::pair<std::string_view, Flags::Role>>({
    {"FORBIDDENWORD", Flags::forbidden},
    {"ONLYINCOMPOUND", Flags::only_in_compounds},
    {"NEEDAFFIX", Flags::needs_affix},
    {"PSEUDOROOT", Flags::needs_affix},
    {"CIRCUMFIX", Flags::circumfix},
    {"NOSUGGEST", Flags::offends},
    {"COMPOUNDEND", Flags::ends_compounds},
    {"COMPOUNDFLAG", Flags::ends_compounds},
});

// Empty where a line has fewer. Flags may be any bytes, so only ASCII parts them.
std::array<std::string_view, 5> fields_of(std::string_view line) {
  std::array<std::string_view, 5> fields;
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  for (std::string_view& field : fields) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    field = take_until(line, " \t");
  }
  return fields;
}

// Such as "[^aeiou]y".
std::vector<Affix::Test> condition_of(std::string_view text) {
  std::vector<Affix::Test> tests;
  if (text == ".") return tests;
  while (!text.empty()) {
    const char32_t point = take_point(text);
    Affix::Test& test = tests.emplace_back(Affix::Test{{}, point == '.'});
    if (point != '.' && point != '[') test.points = point;
    if (point != '[') continue;
    std::string_view set = take_until(text, ']');
    test.is_negated = set.starts_with('^');
    for (set.remove_prefix(test.is_negated ? 1 : 0); !set.empty();) test.points += take_point(set);
  }
  return tests;
}

char32_t take_last_point(std::string_view& text) {
  std::size_t begin = text.size() - 1;
  while (begin > 0 && is_continuation(text[begin])) --begin;
  std::string_view last = text.substr(begin);
  text = text.substr(0, begin);
  return take_point(last);
}

std::bitset<256> last_bytes(const Affix& suffix) {
  std::bitset<256> bytes;
  if (!suffix.strip.empty()) return bytes.set(byte_of(suffix.strip.back()));
  if (suffix.condition.empty() || suffix.condition[0].is_negated) return bytes.set();
  for (const char32_t point : suffix.condition[0].points)
    bytes.set(point < 0x80 ? point : 0x80U | (point & 0x3FU));
  return bytes;
}

}  // namespace

int slack_of(std::string_view text) try {
  if (scan_tame(text).bytes == text.size()) return 0;
  const std::string between = formatted("a{}a", text);
  std::string entry;
  int letters = 0;
  for_each_written_letter(between, [&](Letter letter) {
    append_letter(entry, letter);
    ++letters;
  });
  return entry == between ? 0 : points_in(between) - letters + 1;
} catch (const Error&) {
  return points_in(text);
}

std::string hunspell_encoding(std::string_view affixes) {
  while (!affixes.empty()) {
    const auto line = fields_of(take_line(affixes));
    if (line[1].empty() || line[0] != "SET") continue;
    return std::string(line[1].substr(line[1].starts_with("microsoft-") ? 10 : 0));
  }
  return {};
}

// The settings may stand anywhere, and an affix may name a later group, so each has its own pass.
Affixes::Affixes(const ReadOptions& options) {
  std::string encoding = hunspell_encoding(options.affixes);
  if (encoding.empty()) encoding = options.encoding;
  const std::string text = read_whole(decode(memory_source(options.affixes), encoding));
  has_wide_flags_ = !encoding.empty();
  std::vector<Line> affixes;
  std::map<std::pair<std::string_view, std::string_view>, double> lines_due;
  for (std::string_view rest = text; !rest.empty();) {
    const Line line = fields_of(take_line(rest));
    if (line[0] != "SFX" && line[0] != "PFX") {
      read_setting(line);
      continue;
    }
    if (line[3].empty()) continue;
    Meaning& meaning = meanings_[std::string(line[1])];
    AffixGroup& group = line[0] == "SFX" ? meaning.suffixes : meaning.prefixes;
    double& due = lines_due[{line[0], line[1]}];
    if (due <= 0 && (line[2] == "Y" || line[2] == "N") && all_digits(line[3])) {
      group.crosses = line[2] == "Y";
      due = parse_number(line[3]).value_or(0);
    } else {
      affixes.push_back(line);
      if (group.buckets.empty()) group.buckets.push_back({0});  // Marks the flag as in use.
      due -= 1;
    }
  }
  for (const Line& line : affixes) add_affix(line, options.only_lowercase);
}

void Affixes::read_setting(const Line& line) {
  const auto [name, value] = std::pair(line[0], line[1]);
  strips_fully_ = strips_fully_ || name == "FULLSTRIP";
  has_two_prefixes = has_two_prefixes || name == "COMPLEXPREFIXES";
  if (value.empty()) return;
  if (name == "FLAG") style_ = value;
  if (name == "AF") aliases_.emplace_back(value);
  for (std::string_view rest = name == "IGNORE" ? value : ""; !rest.empty();)
    ignored_ += take_point(rest);
  for (const auto& [known, role] : flag_roles) {
    if (name == known) meanings_[std::string(value)].roles |= role;
  }
  marks_compound_ends = marks_compound_ends || name == "COMPOUNDEND" || name == "COMPOUNDFLAG";
  makes_compounds = makes_compounds || marks_compound_ends || name == "COMPOUNDBEGIN";
}

void Affixes::add_affix(const Line& line, bool only_lowercase) {
  const bool is_suffix = line[0] == "SFX";
  std::string_view onward = line[3];
  const std::string_view added = take_until(onward, '/');
  Affix affix{line[2] == "0" ? "" : std::string(line[2]),
              added == "0" ? "" : without_ignored(added), condition_of(line[4]), &flags(onward)};
  const bool is_text = find_invalid_utf8(affix.strip) == npos && find_invalid_utf8(added) == npos &&
                       affix.add.size() <= max_word_letters &&
                       affix.strip.size() <= max_word_letters;
  // With a hyphen at its outer edge, it makes part of a compound.
  const bool is_open = is_suffix ? added.ends_with('-') : added.starts_with('-');
  if (!is_text || is_open || affix.onward->has(Flags::only_in_compounds | Flags::forbidden) ||
      find_bad_character(affix.add) || trim(affix.add) != affix.add ||
      (only_lowercase && !is_lowercase_word(affix.add)))
    return;
  if (is_suffix) {
    std::ranges::reverse(affix.condition);
    affix.edge_bytes = last_bytes(affix);
  }
  slack = std::max(slack, slack_of(affix.add));

  const int growth = points_in(affix.add) - points_in(affix.strip);
  int& least = is_suffix ? least_growth : least_prefix_growth;
  int& most = is_suffix ? most_growth : most_prefix_growth;
  least = std::min(least, growth);
  most = std::max(most, growth);
  Meaning& meaning = meanings_.find(line[1])->second;
  AffixGroup& group = is_suffix ? meaning.suffixes : meaning.prefixes;
  group.leads_on = group.leads_on || !affix.onward->suffixes.empty();
  auto bucket = std::ranges::find(group.buckets, growth, &AffixGroup::Bucket::growth);
  if (bucket == group.buckets.end()) bucket = group.buckets.insert(bucket, {growth});
  bucket->affixes.push_back(std::move(affix));
}

std::string_view Affixes::take_flag(std::string_view& flags) const {
  if (style_ == "num") return take_until(flags, ',');
  std::size_t size = 0;
  const int units = style_ == "long" ? 2 : 1;
  for (int unit = 0; unit < units && size < flags.size(); ++unit) {
    const bool is_wide = has_wide_flags_ || style_ == "UTF-8";
    for (++size; is_wide && size < flags.size() && is_continuation(flags[size]);) ++size;
  }
  const std::string_view flag = flags.substr(0, size);
  flags.remove_prefix(size);
  return flag;
}

const Flags& Affixes::flags(std::string_view written) {
  if (const auto known = known_flags_.find(written); known != known_flags_.end())
    return known->second;
  Flags& flags = known_flags_[std::string(written)];
  if (const double alias = aliases_.empty() ? 0 : parse_number(written).value_or(0);
      alias >= 1 && alias < static_cast<double>(aliases_.size())) {
    written = aliases_[static_cast<std::size_t>(alias)];
  }
  for (std::set<std::string_view> seen; !written.empty();) {
    const auto found = meanings_.find(take_flag(written));
    if (found == meanings_.end() || !seen.insert(found->first).second) continue;
    const Meaning& meaning = found->second;
    flags.roles |= meaning.roles;
    if (!meaning.prefixes.buckets.empty()) flags.prefixes.push_back(&meaning.prefixes);
    if (!meaning.suffixes.buckets.empty()) flags.suffixes.push_back(&meaning.suffixes);
  }
  return flags;
}

std::string Affixes::without_ignored(std::string_view text) const {
  if (ignored_.empty()) return std::string(text);
  std::string kept;
  while (!text.empty()) {
    const std::string_view before = text;
    if (ignored_.find(take_point(text)) == npos)
      kept += before.substr(0, before.size() - text.size());
  }
  return kept;
}

bool Affixes::fits(const Affix& affix, bool is_suffix, std::string_view word) const {
  if (!(is_suffix ? word.ends_with(affix.strip) : word.starts_with(affix.strip)) ||
      (word.size() == affix.strip.size() && !strips_fully_))
    return false;
  return std::ranges::all_of(affix.condition, [&](const Affix::Test& test) {
    if (word.empty()) return false;
    const char32_t point = is_suffix ? take_last_point(word) : take_point(word);
    return (std::ranges::find(test.points, point) == test.points.end()) == test.is_negated;
  });
}

}  // namespace wordladder::detail
