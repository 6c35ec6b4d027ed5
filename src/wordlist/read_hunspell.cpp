// Hunspell's .dic, by hunspell(5): a count, then "stem/FLAGS fields" on each line, where "\/" is a
// slash in a stem. The .aff file says what the flags mean.

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "read/decode.hpp"
#include "support/input_file.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

using Rule = std::array<std::string_view, 4>;

// A rule's first four, empty where it has fewer. Flags may be any bytes, so only ASCII parts them.
Rule fields_of(std::string_view line) {
  Rule fields;
  for (std::string_view& field : fields) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    line.remove_prefix((field = line.substr(0, line.find_first_of(" \t"))).size());
  }
  return fields;
}

// Which stems are words by themselves, and which are offensive.
class Affixes {
 public:
  enum Role : std::uint8_t {
    bars = 1,
    needs_affix = 2,
    adds_empty_affix = 4,
    offends = 8,
    forbids = 16
  };

  explicit Affixes(std::string_view bytes) {
    std::string encoding = hunspell_encoding(bytes);
    text_ = read_whole(decode(memory_source(bytes), encoding));
    if (!encoding.empty()) style_ = "UTF-8";
    std::vector<Rule> empty_affixes;
    for (std::string_view rest = text_; !rest.empty();) {
      const Rule rule = fields_of(take_line(rest));
      if (rule[1].empty()) continue;
      if (rule[0] == "FLAG") style_ = rule[1];
      if (rule[0] == "AF") aliases_.push_back(rule[1]);  // The first is their count.
      if (rule[0] == "FORBIDDENWORD") give(rule[1], forbids);
      if (rule[0] == "FORBIDDENWORD" || rule[0] == "ONLYINCOMPOUND") give(rule[1], bars);
      if (rule[0] == "NEEDAFFIX" || rule[0] == "PSEUDOROOT") give(rule[1], needs_affix);
      if (rule[0] == "NOSUGGEST") give(rule[1], offends);
      if (rule[3].empty() || (rule[0] != "SFX" && rule[0] != "PFX")) continue;
      if (rule[2] == rule[3].substr(0, rule[3].find('/'))) empty_affixes.push_back(rule);
    }
    for (const Rule& rule : empty_affixes) {
      const std::string_view onward = rule[3].substr(std::min(rule[2].size() + 1, rule[3].size()));
      if ((roles_of(onward) & (bars | needs_affix)) == 0) give(rule[1], adds_empty_affix);
    }
  }

  [[nodiscard]] static bool stands_alone(unsigned roles) {
    return (roles & bars) == 0 && (roles & (needs_affix | adds_empty_affix)) != needs_affix;
  }

  [[nodiscard]] unsigned roles_of(std::string_view flags) const {
    if (const double alias = aliases_.empty() ? 0 : parse_number(flags).value_or(0);
        alias >= 1 && alias < static_cast<double>(aliases_.size())) {
      flags = aliases_[static_cast<std::size_t>(alias)];
    }
    unsigned roles = 0;
    while (!flags.empty()) {
      std::size_t size = style_ == "num" ? flags.find(',') : 1 + (style_ == "long" ? 1U : 0U);
      while (style_ == "UTF-8" && size < flags.size() && is_continuation(flags[size])) ++size;
      const auto& known = roles_[byte_of(flags[0])];
      if (const auto it = known.find(flags.substr(0, size)); it != known.end()) roles |= it->second;
      flags.remove_prefix(std::min(size, flags.size()));
      if (style_ == "num" && !flags.empty()) flags.remove_prefix(1);
    }
    return roles;
  }

 private:
  void give(std::string_view flag, Role role) { roles_[byte_of(flag[0])][flag] |= role; }

  std::string text_;
  std::string_view style_;
  std::vector<std::string_view> aliases_;
  std::array<std::map<std::string_view, unsigned>, 256> roles_;  // By a flag's first byte.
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

}  // namespace

std::string hunspell_encoding(std::string_view affixes) {
  while (!affixes.empty()) {
    const Rule rule = fields_of(trim(take_line(affixes)));
    if (rule[1].empty() || rule[0] != "SET") continue;
    return std::string(rule[1].substr(rule[1].starts_with("microsoft-") ? 10 : 0));
  }
  return {};
}

void read_hunspell(TextStream& stream, Collector& collector) {
  const std::string& rules = collector.options().affixes;
  collector.notes.note(
      formatted("read as a Hunspell dictionary: stems only, as affixes are not expanded{}",
                rules.empty() ? "; without its .aff file, some may not be words" : ""));
  const Affixes affixes(rules);
  // A word that is forbidden is so in all its entries, even earlier ones.
  std::deque<std::tuple<std::string, unsigned, std::uint64_t>> stems;
  std::set<std::string> forbidden;
  for (bool first = true; !stream.at_end();) {
    const std::uint64_t line = stream.line();
    const std::string_view raw = stream.read_line();
    std::string_view text = content_of(raw);
    if (text.empty() || raw.starts_with('\t')) continue;  // A leading tab makes a comment.
    if (std::exchange(first, false) && all_digits(tokens(text)[0])) continue;
    std::string stem = take_stem(text);
    const unsigned roles = affixes.roles_of(text);
    if ((roles & Affixes::forbids) != 0) forbidden.insert(stem);
    stems.emplace_back(std::move(stem), roles, line);
  }
  for (const auto& [stem, roles, line] : stems) {
    if (!Affixes::stands_alone(roles) || forbidden.contains(stem)) {
      collector.notes.skip("what is forbidden or cannot stand alone", stem, line);
    } else if (std::string_view rest = trim(stem); take_token(rest).empty() || !rest.empty()) {
      collector.notes.skip("what is not one word", stem, line);
    } else if (collector.add(stem, line) && (roles & Affixes::offends) != 0) {
      collector.entries().offensive.emplace_back(trim(stem));
    }
  }
}

}  // namespace wordladder::detail
