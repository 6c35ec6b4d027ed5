// Splitting a word under rules costs many times what loading it does. So only the few words that
// may change length are split, and the rest are rewritten by a table of code points.

#include "words/ruled_entries.hpp"

#include <algorithm>
#include <array>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr char32_t tabled_points = 0x800;

// Whether a letter may be played as several, or as the last of several that are one.
bool may_change_length(const std::u32string& written, const LetterRules::Letters& played,
                       const LetterRules& rules) {
  return played.size() > 1 || std::ranges::any_of(rules.runs(), [&](const LetterRules::Run& run) {
           return run.written.back() == written || run.written.back() == played[0];
         });
}

using ByteSet = std::array<bool, 256>;

// Much quicker than visiting every entry, if few hold one of `bytes`.
void for_each_holding(const Shelf& shelf, const ByteSet& bytes, const Shelf::Visitor& visit) {
  std::size_t index = 0;
  for (const Shelf::Block* block : shelf.blocks()) {
    for (std::string_view rest = block->text(); !rest.empty();) {
      const auto is_wanted = [&](char c) { return bytes[byte_of(c)]; };
      const std::string_view before(rest.begin(), std::ranges::find_if(rest, is_wanted));
      const std::size_t begin = before.rfind(entry_end) + 1;
      if (shelf.has_frequencies())
        index += static_cast<std::size_t>(std::ranges::count(rest.substr(0, begin), entry_end));
      if (begin == rest.size()) break;
      const std::size_t end = rest.find(entry_end, begin);
      visit(rest.substr(begin, end - begin), shelf.frequency(index++));
      rest.remove_prefix(end + 1);
    }
  }
}

// The byte of a short code point that the fewest other letters of a Latin list share.
unsigned rarest_byte(char32_t point) {
  if (point < 0x80) return point;
  return point < 0x100 ? 0x80U | (point & 0x3FU) : 0xC0U | point >> 6U;
}

}  // namespace

RuledEntries::RuledEntries(const Entries& entries, const LetterRules* rules)
    : entries_(entries), rules_(rules) {
  if (rules == nullptr) return;
  plain_points_.resize(tabled_points);
  if (rules->sounds() != nullptr) {
    move_by_sound();
    return;
  }
  ByteSet telling{};  // An entry with none of these bytes keeps its length.
  std::fill(telling.begin() + 0xE0, telling.end() - 1, true);
  for (char32_t point = ' '; point < tabled_points; ++point) {
    const char32_t cased = rules->recased(point);
    const std::u32string written = fold_letter({&cased, 1});
    const LetterRules::Letters played = rules->played_as(written);
    if (may_change_length(written, played, *rules)) {
      telling[rarest_byte(point)] = true;
    } else if (played[0].size() == 1 && played[0][0] < tabled_points) {
      plain_points_[point] = static_cast<char16_t>(played[0][0]);
    }
  }
  Word word(rules);
  std::string played;
  for (std::size_t length = 1; length <= max_word_letters && rules->change_lengths(); ++length) {
    for (const Shelf* const shelf : entries.shelves_of(length)) {
      for_each_holding(*shelf, telling, [&](std::string_view entry, double frequency) {
        if (rewrite_plainly(entry, played)) return;
        word.assign(unmarked(entry));
        if (word.size() != length) moved_[word.size()].push_back({entry, frequency});
      });
    }
  }
}

void RuledEntries::move_by_sound() {
  all_moved_ = true;
  Word word(rules_);
  for (std::size_t length = 1; length <= max_word_letters; ++length) {
    entries_.for_each_entry(length, [&](std::string_view entry, double frequency) {
      word.assign(unmarked(entry));
      if (!rules_->sounds()->readings().contains(word.spelling()))
        unread_.push_back(entry);
      else if (rules_->objection_to(word).empty())
        moved_[word.size()].push_back({entry, frequency});
    });
  }
}

std::size_t RuledEntries::count(std::size_t length) const {
  return (all_moved_ ? 0 : entries_.count(length)) +
         (moved_.contains(length) ? moved_.at(length).size() : 0);
}

void RuledEntries::for_each_origin(std::size_t length, const Shelf::Visitor& visit) const {
  if (!all_moved_) entries_.for_each_entry(length, visit);
  if (!moved_.contains(length)) return;
  for (const Origin& origin : moved_.at(length)) visit(origin.entry, origin.frequency);
}

void RuledEntries::for_each_word(std::size_t length,
                                 const std::function<void(const Word&)>& visit) const {
  Word word(rules_);
  for_each_origin(length, [&](std::string_view entry, double /*frequency*/) {
    word.assign(unmarked(entry));
    if (word.size() == length) visit(word);
  });
}

bool RuledEntries::rewrite_plainly(std::string_view entry, std::string& played) const {
  played.resize(2 * entry.size());
  char* out = played.data();
  for (std::size_t at = 0; at < entry.size(); ++at) {
    unsigned point = byte_of(entry[at]);
    if (point >= 0xE0) return false;
    if (point >= 0x80) point = (point & 0x1FU) << 6U | (byte_of(entry[++at]) & 0x3FU);
    point = plain_points_[point];
    if (point == 0) return false;
    if (point >= 0x80) *out++ = static_cast<char>(0xC0U | point >> 6U);
    *out++ = static_cast<char>(point >= 0x80 ? 0x80U | (point & 0x3FU) : point);
  }
  played.resize(static_cast<std::size_t>(out - played.data()));
  return true;
}

WordTable RuledEntries::table(std::size_t length, const Usage& usage, Job& job) const {
  Shelf shelf;
  std::vector<Origin> origins;
  origins.reserve(count(length));
  std::string played;
  const bool counted = entries_.has_frequencies();
  Word word(rules_);
  for_each_origin(length, [&](std::string_view entry, double frequency) {
    if (!rewrite_plainly(entry, played)) {
      word.assign(unmarked(entry));
      if (word.size() != length) return;
      played.clear();
      for (std::size_t i = 0; i < length; ++i) append_letter(played, word[i]);
    }
    shelf.add(played, counted ? std::optional(frequency) : std::nullopt);
    origins.push_back({entry, frequency});
  });
  // As it was typed, else so but for its case, else the most frequent, else the first in code point
  // order.
  auto spell = [origins = std::move(origins), rules = rules_, &usage](std::span<const Row> entries,
                                                                      std::string_view typed) {
    std::map<std::string, std::tuple<bool, bool, double, double>> spellings;
    for (const Row entry : entries) {
      std::string text = unmarked(origins[entry].entry);
      if (!is_lowercase_word(text) || rules->mend_final_sigma())
        text = Word(text, rules).spelling();
      if (entries.size() == 1) return text;
      auto& [is_typed, is_nearly, frequency, uses] = spellings[text];
      is_typed = text == typed;
      is_nearly = rules->keep_capitals() && !typed.empty() && normalize(text) == normalize(typed);
      frequency += origins[entry].frequency;
      if (const auto used = usage.find(text.substr(0, text.find('(', 1))); used != usage.end())
        uses = used->second;
    }
    const auto rank = [](const auto& spelling) { return spelling.second; };
    return std::ranges::max_element(spellings, {}, rank)->first;
  };
  return {shelf, length, job, std::move(spell)};
}

}  // namespace wordladder::detail
