#include "text/sounds.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// Each byte of a sound's name is a private code point, which no change of case can touch.
constexpr char32_t first_sound_point = 0xF0000;
constexpr std::size_t most_sounds = 10'000;
constexpr std::size_t longest_spelling = 4;

std::u32string points_of(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += take_point(text);
  return points;
}

std::string_view before_colon(std::string_view name) { return name.substr(0, name.find(':')); }

// Whether one spelling is the other but for the order of its letters, or for one letter more.
bool is_near_spelling(std::string_view a, std::string_view b) {
  if (a.size() < b.size()) std::swap(a, b);
  for (std::size_t at = 0; at < a.size(); ++at) {
    if (std::string(a).erase(at, 1) == b) return true;
  }
  return std::ranges::is_permutation(a, b);
}

}  // namespace

std::string sound_in(Letter letter) {
  std::string sound;
  for (std::size_t at = spelling_in(letter).size() + 1; at < letter.size(); ++at)
    sound += static_cast<char>(letter[at] - first_sound_point);
  return sound;
}

char16_t Sounds::add_letter(std::string_view name, std::string_view spelling,
                            std::string_view sound) {
  if (const auto known = numbers_.find(name); known != numbers_.end()) return known->second;
  if (letters_.size() == most_sounds) {
    throw Error(ErrorCode::limit,
                formatted("the list is past the limit of {} sounds", grouped(most_sounds)));
  }
  std::u32string& letter = letters_.emplace_back(points_of(spelling) + sound_mark);
  for (const char byte : sound) letter += static_cast<char32_t>(first_sound_point + byte_of(byte));
  return numbers_[std::string(name)] = static_cast<char16_t>(letters_.size() - 1);
}

Sounds::Sounds(std::span<const Pronunciation> own) {
  std::unordered_map<std::string, std::size_t> counts;
  for (const auto& [written, said] : own) {
    std::u16string reading;
    for (const std::string_view sound : tokens(said)) reading += add_letter(sound, {}, sound);
    const std::string word = normalize(written);
    const auto [first, is_new] = readings_.emplace(word, reading);
    if (!is_new && first->second != reading)
      readings_.emplace(formatted("{}({})", word, ++counts[word] + 1), reading);
  }
}

Sounds::Sounds(std::string_view spellings, std::string_view words) {
  for (take_line(spellings); !spellings.empty();) {
    std::string_view row = take_line(spellings);
    const std::string_view name = take_until(row, "\t");
    add_letter(name, before_colon(name), take_until(row, "\t"));
    const std::string_view stage = take_until(row, "\t");
    if (stage == "-") continue;
    if (stages_.empty() || stages_.back().name != stage) stages_.push_back({std::string(stage), 0});
    stages_.back().end = letters_.size();
  }
  readings_.reserve(words.size() / 16);
  while (!words.empty()) {
    std::string_view row = take_line(words);
    const std::string_view word = take_until(row, "\t");
    take_until(row, "\t");
    std::u16string reading;
    while (!row.empty()) reading += numbers_.find(take_until(row, " "))->second;
    if (!reading.empty()) readings_.emplace(word, std::move(reading));
  }
}

bool Sounds::is_rare(Letter letter) const {
  if (are_own()) return false;
  const auto rare = std::span(letters_).subspan(stages_.back().end);
  return std::ranges::find(rare, letter) != rare.end();
}

std::vector<std::u32string> Sounds::parts_of(std::string_view text) const {
  std::vector<std::u32string> parts;
  const bool is_parted = text.find_first_of("- ") != npos && text.find_first_not_of("- ") != npos;
  while (!text.empty()) {
    std::string_view rest = text;
    take_point(rest);
    std::string_view part = text.substr(0, text.size() - rest.size());
    for (std::size_t size = 2; !are_own() && size <= longest_spelling; ++size) {
      if (numbers_.contains(ascii_lower(text.substr(0, size)))) part = text.substr(0, size);
    }
    if (is_parted)
      part = take_until(text, "- ");
    else
      text.remove_prefix(part.size());
    const Letter named = are_own() && is_parted ? letter_named(part) : Letter();
    if (!part.empty())
      parts.push_back(named.empty() ? fold_letter(points_of(part)) : std::u32string(named));
  }
  return parts;
}

// After a colon, any word that has the spelling may show its sound. Empty if there is none.
Letter Sounds::letter_named(std::string_view name) const {
  if (const auto known = numbers_.find(name); known != numbers_.end()) return letter(known->second);
  const auto example = readings_.find(std::string(name.substr(name.find(':') + 1)));
  if (example == readings_.end() || name.find(':') == npos) return {};
  for (const char16_t number : example->second) {
    if (spelling_in(letter(number)) == points_of(before_colon(name))) return letter(number);
  }
  return {};
}

std::string Sounds::remedy_for(std::string_view unknown) const {
  const std::string_view spelling = before_colon(unknown);
  const bool is_known = numbers_.contains(spelling);
  std::vector<std::string> near;
  for (const auto& [name, number] : numbers_) {
    if (is_known
            ? before_colon(name) == spelling
            : name.find(':') == npos && is_near_spelling(ascii_lower(name), ascii_lower(spelling)))
      near.push_back(escape::terminal(name));
  }
  if (!near.empty()) return formatted("; did you mean {}?", listed(near, "or"));
  for (const Stage& stage : stages_) near.push_back(stage.name);
  return near.empty() ? "" : "; give spellings such as s,a,t or one of " + listed(near, "and");
}

std::vector<std::u32string> Sounds::letters_named(std::string_view list, std::string_view option,
                                                  bool with_earlier_stages) const {
  std::vector<std::u32string> named;
  while (!list.empty()) {
    std::string name(trim(take_until(list, ", ")));
    if (!are_own()) name = ascii_lower(name);
    // Some schemes write a_e as a-e.
    if (!are_own() && name.size() > 2 && name.compare(1, 2, "-e") == 0) name[1] = '_';
    if (const auto stage = std::ranges::find(stages_, name, &Stage::name); stage != stages_.end()) {
      const bool is_alone = !with_earlier_stages && stage != stages_.begin();
      for (std::size_t at = is_alone ? (stage - 1)->end : 0; at < stage->end; ++at)
        named.push_back(letters_[at]);
    } else if (!name.empty() && named.emplace_back(letter_named(name)).empty()) {
      throw Error(ErrorCode::bad_argument,
                  formatted("in {}, {} is not a known {}{}", plumbing::option(option), quote(name),
                            are_own() ? "sound" : "spelling", remedy_for(name)));
    }
  }
  if (named.empty()) throw Error(ErrorCode::bad_argument, plumbing::option(option) + " is empty");
  std::ranges::sort(named);
  return named;
}

}  // namespace wordladder::detail
