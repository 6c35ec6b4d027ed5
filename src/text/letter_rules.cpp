#include "text/letter_rules.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder::detail {
namespace {

struct Language {
  std::string_view name;
  std::string_view code;  // Refused, as it would otherwise pass for a letter such as "ij".
  std::string_view rules;
};

// docs/languages.md gives the source of each row.
constexpr std::array languages = {
    Language{"french", "fr", "no-accents,œ=oe,æ=ae"},
    Language{"spanish", "es", "no-accents,ñ"},
    Language{"portuguese", "pt", "no-accents"},
    Language{"italian", "it", "no-accents"},
    Language{"dutch", "nl", "no-accents,ij,ĳ=ij"},
    Language{"russian", "ru", "no-accents,й,ё=е"},
    Language{"turkish", "tr", "no-accents,ç,ğ,ı,ö,ş,ü,I=ı"},
    Language{"hebrew", "he", "no-accents,ך=כ,ם=מ,ן=נ,ף=פ,ץ=צ"},
    Language{"german", "de", "ß=ss,à=a,â=a,è=e,é=e,ê=e,capitals"},
    Language{"catalan", "ca", "no-accents,ç,l·l,ŀl=l·l"},
    Language{"greek", "el", "no-accents,final-sigma"},
    Language{"polish", "pl", "ą,ć,ę,ł,ń,ó,ś,ź,ż"},
};

[[noreturn]] void refuse_rule(std::string_view rule, std::string_view fault) {
  std::vector<std::string> names;
  names.reserve(languages.size() + 1);
  for (const Language& language : languages) names.emplace_back(language.name);
  names.emplace_back("sounds");
  throw Error(ErrorCode::bad_argument,
              formatted("in {}, the rule {} {}; a rule is no-accents, capitals, final-sigma, a "
                        "letter such as ñ or ij, a "
                        "pair such as ё=е, or one of {}",
                        option("letters"), quote(rule), fault, listed(names, "and")));
}

// With each language replaced by its rules.
std::vector<std::string_view> rules_in(std::string_view text) {  // NOLINT(misc-no-recursion)
  std::vector<std::string_view> rules;
  for (std::size_t begin = 0, end = 0; begin <= text.size(); begin = end + 1) {
    end = std::min(text.find(',', begin), text.size());
    const std::string_view rule = trim(text.substr(begin, end - begin));
    const auto* const language = std::ranges::find(languages, ascii_lower(rule), &Language::name);
    std::ranges::copy(language == languages.end() ? std::vector{rule} : rules_in(language->rules),
                      std::back_inserter(rules));
  }
  return rules;
}

// Empty if `text` cannot be one side of a rule.
LetterRules::Letters letters_in(std::string_view text) {
  constexpr std::size_t longest = 3;  // As Hungarian's dzs and Catalan's l·l are.
  text = trim(text);
  if (text.empty() || text.size() > 100 || text.find_first_of("=?. ") != std::string_view::npos ||
      plumbing::find_bad_character(text)) {
    return {};
  }
  const Word word(text, nullptr);
  LetterRules::Letters letters;
  for (std::size_t i = 0; i < word.size() && word.size() <= longest; ++i)
    letters.emplace_back(word[i]);
  return letters;
}

std::u32string joined(const LetterRules::Letters& letters) {
  std::u32string all;
  for (const std::u32string& letter : letters) all += letter;
  return all;
}

// The vowel points of Hebrew and Arabic go too.
std::u32string base_of(const std::u32string& letter) {
  std::u32string base = without_accents(letter);
  std::erase_if(base, [](char32_t point) {
    return point > 0x590 && point < 0x700 &&
           utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->combining_class != 0;
  });
  return base.empty() ? letter : fold_letter(base);
}

}  // namespace

LetterRules::LetterRules(std::shared_ptr<const Sounds> sounds, std::string_view taught)
    : sounds_(std::move(sounds)),
      taught_(taught.empty() ? Letters() : sounds_->letters_named(taught, "taught", true)) {}

bool LetterRules::is_taught(Letter letter) const {
  return taught_.empty() || std::ranges::binary_search(taught_, letter, std::less{});
}

std::string_view LetterRules::objection_to(const Word& word) const {
  for (std::size_t i = 0; sounds_ && i < word.size(); ++i) {
    if (!has_sound(word[i])) return "is not among the words whose sounds are known";
    if (!is_taught(word[i])) return "has a spelling or a sound that is not taught";
  }
  return {};
}

std::unique_ptr<const LetterRules> LetterRules::parse(std::string_view text) {
  if (text.empty()) return nullptr;
  auto parsed = std::make_unique<LetterRules>();
  for (const Language& language : languages) {
    if (ascii_lower(text).find(language.name) != npos) parsed->language_ = language.name;
  }
  std::vector<std::string_view> pairs;
  for (const std::string_view rule : rules_in(text)) {
    const std::size_t sign = rule.find('=');
    const bool is_pair = sign != std::string_view::npos;
    if (ascii_lower(rule) == "no-accents") {
      parsed->no_accents_ = true;
    } else if (ascii_lower(rule) == "capitals") {
      parsed->keep_capitals_ = true;
    } else if (ascii_lower(rule) == "final-sigma") {
      parsed->final_sigma_ = true;
    } else if (is_by_sound(rule)) {
      refuse_rule(rule, "must stand alone");
    } else if (rule.empty() || rule.starts_with('=') || rule.ends_with('=')) {
      refuse_rule(rule, is_pair ? "has an empty side" : "is empty");
    } else if (letters_in(rule.substr(0, sign)).empty() ||
               letters_in(rule.substr(sign + 1)).empty() ||
               std::ranges::count(languages, ascii_lower(rule), &Language::code) > 0) {
      refuse_rule(rule, "is unknown");
    } else if (is_pair) {
      pairs.push_back(rule);
    } else {
      parsed->add_letter(letters_in(rule));
    }
  }
  for (const std::string_view rule : pairs) {
    const std::size_t sign = rule.find('=');
    if (!parsed->add_same(trim(rule.substr(0, sign)), trim(rule.substr(sign + 1)))) {
      refuse_rule(rule, "contradicts another, or itself");
    }
  }
  for (Run& run : parsed->runs_) {
    if (run.letter != joined(run.written)) run.letter = parsed->settled(run.letter);
  }
  std::ranges::stable_sort(parsed->runs_, std::greater{},
                           [](const Run& run) { return run.written.size(); });
  return parsed;
}

void LetterRules::add_letter(const Letters& letters) {
  own_.push_back(joined(letters));
  if (letters.size() > 1 && std::ranges::count(runs_, letters, &Run::written) == 0) {
    runs_.push_back({letters, joined(letters)});
  }
}

bool LetterRules::add_same(std::string_view left, std::string_view right) {
  const Letters from = letters_in(left);
  const Letters to = letters_in(right);
  for (auto [capital, small] : {std::pair(left, right), std::pair(right, left)}) {
    const char32_t upper = take_point(capital);
    const char32_t lower = take_point(small);
    if (!capital.empty() || !small.empty() || from == to ||
        utf8proc_toupper(static_cast<utf8proc_int32_t>(lower)) !=
            static_cast<utf8proc_int32_t>(upper)) {
      continue;
    }
    capitals_[upper] = lower;
    return true;
  }
  if (from.size() > 1) {
    add_letter(from);
    if (to.size() > 1) add_letter(to);
    std::u32string& letter = std::ranges::find(runs_, from, &Run::written)->letter;
    if (letter == joined(from)) letter = joined(to);
    return letter == joined(to);
  }
  Letters wanted;
  for (const std::u32string& letter : to)
    std::ranges::copy(played_as(letter), std::back_inserter(wanted));
  if (played_as(from[0]) == wanted) return true;
  const auto is_own = [&](const std::u32string& letter) {
    return std::ranges::count(own_, letter) > 0;
  };
  if (is_own(from[0]) || (to.size() == 1 && is_own(to[0]))) return false;

  // After a=b, a=c makes b the same as c.
  std::u32string last = from[0];
  while (to.size() == 1 && same_.contains(last) && same_[last].size() == 1) last = same_[last][0];
  if (!same_.try_emplace(last, to).second) return false;
  const auto splits = [&](const std::u32string& letter) { return same_.contains(settled(letter)); };
  return std::ranges::none_of(same_, [&](const auto& rule) {
    return rule.second.size() > 1 && std::ranges::any_of(rule.second, splits);
  });
}

char32_t LetterRules::recased(char32_t point) const {
  const auto found = capitals_.find(point);
  return found == capitals_.end() ? point : found->second;
}

std::u32string LetterRules::settled(std::u32string letter) const {
  // Each rule is followed at most once, with one loss of accents after it.
  for (std::size_t steps = 0; steps <= 2 * same_.size() && std::ranges::count(own_, letter) == 0;
       ++steps) {
    if (const auto rule = same_.find(letter); rule != same_.end()) {
      if (rule->second.size() > 1) break;
      letter = rule->second[0];
    } else if (no_accents_ && (letter.size() > 1 || letter[0] >= 0x80) &&
               base_of(letter) != letter) {
      letter = base_of(letter);
    } else {
      break;
    }
  }
  return letter;
}

LetterRules::Letters LetterRules::played_as(const std::u32string& letter) const {
  Letters letters{settled(letter)};
  if (const auto rule = same_.find(letters[0]); rule != same_.end()) {
    letters = rule->second;
    for (std::u32string& part : letters) part = settled(part);
  }
  return letters;
}

bool has_capitals(std::string_view rules) {
  return std::ranges::any_of(rules_in(rules),
                             [](std::string_view rule) { return ascii_lower(rule) == "capitals"; });
}

bool LetterRules::change_lengths() const {
  return !runs_.empty() ||
         std::ranges::any_of(same_, [](const auto& rule) { return rule.second.size() > 1; });
}

}  // namespace wordladder::detail

bool wordladder::plumbing::is_by_sound(std::string_view letters) {
  return detail::ascii_lower(detail::trim(letters)) == "sounds";
}
