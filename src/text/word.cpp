#include "text/word.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "text/letter_rules.hpp"
#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr char32_t capital_sigma = U'Σ';
constexpr char32_t final_sigma = U'ς';

// Far above any real word, and low enough that sorting its marks stays quick.
constexpr std::size_t most_points = 64 * max_word_letters;

utf8proc_int32_t raw(char32_t point) { return static_cast<utf8proc_int32_t>(point); }

char32_t lower(char32_t point) { return static_cast<char32_t>(utf8proc_tolower(raw(point))); }

// Going by way of upper case joins variants such as σ and ς. Two code points must not go that
// way: the dotless ı would become i, and the iota subscript, a mark, would become a letter.
char32_t fold(char32_t point) {
  if (point == U'ı' || point == U'\u0345') return point;
  return lower(static_cast<char32_t>(utf8proc_toupper(raw(point))));
}

bool is_cased(char32_t point) {
  const utf8proc_category_t category = utf8proc_category(raw(point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LT;
}

int combining_class(char32_t point) { return utf8proc_get_property(raw(point))->combining_class; }

// NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): it is an enum of flags.
constexpr auto nfc = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);

template <class Visit>
void decompose(char32_t point, const Visit& visit) {
  std::array<utf8proc_int32_t, 4> parts{};  // No canonical decomposition is longer.
  const auto count = utf8proc_decompose_char(raw(point), parts.data(), 4, nfc, nullptr);
  std::for_each_n(parts.begin(), count,
                  [&](utf8proc_int32_t part) { visit(static_cast<char32_t>(part)); });
}

// Puts `points` in NFC, within its own memory.
void compose(std::u32string& points) {
  const std::size_t size = points.size();
  for (std::size_t i = 0; i < size; ++i) {
    decompose(points[i], [&](char32_t point) {
      const int rank = combining_class(point);
      std::size_t place = points.size();
      while (rank != 0 && place > size && combining_class(points[place - 1]) > rank) --place;
      points.insert(place, 1, point);
    });
  }
  points.erase(0, size);
  points.resize(static_cast<std::size_t>(
      utf8proc_normalize_utf32(reinterpret_cast<utf8proc_int32_t*>(points.data()),
                               static_cast<utf8proc_ssize_t>(points.size()), nfc)));
}

// A change of case can let a mark compose that could not before: J + caron becomes ǰ.
void change_case(std::u32string& letter, char32_t (*change)(char32_t)) {
  std::ranges::transform(letter, letter.begin(), change);
  if (letter.size() > 1) compose(letter);
}

[[noreturn]] void refuse_as_too_long(std::string_view text) {
  throw Error(ErrorCode::limit, formatted("the word {} is past the limit of {} letters",
                                          quote(text), max_word_letters));
}

bool is_plain_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
}

bool can_be_in_word(char32_t point) {
  return point != not_utf8 && !is_control(point) && point != 0xFFFE && point != 0xFFFF;
}

Error unfit_for_word(std::string_view text, char32_t point) {
  if (point == not_utf8)
    return {ErrorCode::bad_encoding, formatted("the word {} is not valid UTF-8", quote(text))};
  return {ErrorCode::bad_word, formatted("the word {} holds a control character", quote(text))};
}

void decode(std::string_view text, std::u32string& points) {
  points.clear();
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t point = take_point(rest);
    if (!can_be_in_word(point)) throw unfit_for_word(text, point);
    if (points.size() == most_points) refuse_as_too_long(text);
    if (point != soft_hyphen) points += point;
  }
  if (points.empty()) throw Error(ErrorCode::bad_word, "a word cannot be empty");
}

template <class Visit>
void for_each_cluster(std::string_view text, const std::u32string& points, const Visit& visit) {
  utf8proc_int32_t state = 0;
  for (std::size_t begin = 0, end = 1, count = 0; end <= points.size(); ++end) {
    if (end == points.size() ||
        utf8proc_grapheme_break_stateful(raw(points[end - 1]), raw(points[end]), &state)) {
      if (++count > max_word_letters) refuse_as_too_long(text);
      visit(std::exchange(begin, end), end);
    }
  }
}

}  // namespace

void for_each_written_letter(std::string_view text, const std::function<void(Letter)>& visit) {
  std::u32string points;
  points.reserve(2 * text.size());
  decode(text, points);
  compose(points);
  for_each_cluster(text, points, [&](std::size_t begin, std::size_t end) {
    visit(Letter(points).substr(begin, end - begin));
  });
}

void Word::assign(std::string_view text) {
  text = trim(text);
  if (text.empty()) throw Error(ErrorCode::bad_word, "a word cannot be empty");
  const Sounds* const sounds = rules_ == nullptr ? nullptr : rules_->sounds();
  if ((rules_ == nullptr || sounds != nullptr) && is_plain_ascii(text)) {
    assign_ascii(text);
  } else {
    assign_unicode(text);
  }
  if (sounds != nullptr) apply_sounds(*sounds, text);
}

void Word::apply_sounds(const Sounds& sounds, std::string_view text) {
  folded_.clear();
  ends_.clear();
  spelling_ends_.clear();
  const auto append = [&](Letter letter) {
    folded_ += letter;
    ends_.push_back(static_cast<std::uint32_t>(folded_.size()));
  };
  if (const auto found = sounds.readings().find(spelling_); found != sounds.readings().end()) {
    for (const char16_t number : found->second) append(sounds.letter(number));
  } else {
    std::ranges::for_each(sounds.parts_of(text), append);
    if (has_sound(folded_)) spelling_ = text;  // Case tells one sound from another.
  }
  if (size() > max_word_letters) refuse_as_too_long(spelling_);
}

void Word::reserve() {
  constexpr std::size_t letters = 32;
  folded_.reserve(letters);
  ends_.reserve(letters);
  spelling_.reserve(4 * letters);
  spelling_ends_.reserve(letters);
  composed_.reserve(2 * letters);
  letter_.reserve(letters);
}

void Word::assign_ascii(std::string_view text) {
  if (text.size() > max_word_letters) refuse_as_too_long(text);
  folded_.resize(text.size());
  spelling_.resize(text.size());
  ends_.resize(text.size());
  spelling_ends_.resize(text.size());
  for (std::uint32_t i = 0; i < text.size(); ++i) {
    spelling_[i] = ascii_lower(text[i]);
    folded_[i] = byte_of(spelling_[i]);
    ends_[i] = spelling_ends_[i] = i + 1;
  }
}

void Word::assign_unicode(std::string_view text) {
  decode(text, composed_);
  compose(composed_);
  for (std::size_t i = 0; rules_ != nullptr && i < composed_.size(); ++i) {
    composed_[i] = rules_->recased(composed_[i]);
  }
  folded_.clear();
  spelling_.clear();
  ends_.clear();
  spelling_ends_.clear();
  const bool has_capital = rules_ != nullptr && rules_->keep_capitals() && is_capitalised(text);
  for_each_cluster(text, composed_, [&](std::size_t begin, std::size_t end) {
    append_letter(begin, end, has_capital && begin == 0);
  });
  if (rules_ != nullptr) apply_rules();
}

void Word::apply_rules() {
  struct Part {
    std::u32string written;
    std::u32string played;
    std::uint32_t spelling_end;
  };
  std::vector<Part> parts;
  parts.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) {
    const std::u32string written((*this)[i]);
    for (std::u32string& played : rules_->played_as(written)) {
      parts.push_back({written, std::move(played), spelling_ends_[i]});
    }
  }
  folded_.clear();
  ends_.clear();
  spelling_ends_.clear();
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const auto fits = [](const std::u32string& letter, const Part& each) {
      return letter == each.written || letter == each.played;
    };
    const auto run = std::ranges::find_if(rules_->runs(), [&](const LetterRules::Run& each) {
      return std::ssize(each.written) <= parts.end() - part &&
             std::equal(each.written.begin(), each.written.end(), part, fits);
    });
    const bool joins = run != rules_->runs().end();
    folded_ += joins ? run->letter : part->played;
    if (joins) part += std::ssize(run->written) - 1;
    ends_.push_back(static_cast<std::uint32_t>(folded_.size()));
    spelling_ends_.push_back(part->spelling_end);
  }
  if (size() > max_word_letters) refuse_as_too_long(spelling_);
}

std::string Word::tile(std::size_t position) const {
  if (spelling_ends_.empty()) {
    std::string text;
    append_utf8(text, spelling_in((*this)[position]));
    return text.empty() ? sound_in((*this)[position]) : text;
  }
  const bool half =
      spelling_of(position).empty() || (position + 1 < size() && spelling_of(position + 1).empty());
  std::string text(half ? "" : spelling_of(position));
  if (half) append_utf8(text, (*this)[position]);
  return text;
}

std::vector<std::string> Word::tiles() const {
  std::vector<std::string> all;
  all.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) all.push_back(tile(i));
  return all;
}

void Word::append_letter(std::size_t begin, std::size_t end, bool keeps_case) {
  letter_.assign(composed_, begin, end - begin);
  const bool is_sigma =
      letter_.front() == capital_sigma ||
      (letter_.front() == U'σ' && rules_ != nullptr && rules_->mend_final_sigma());
  if (is_sigma && size() > 0 && is_cased((*this)[size() - 1].front()) &&
      (end == composed_.size() || !is_cased(composed_[end]))) {
    letter_.front() = final_sigma;
  }
  if (keeps_case) append_utf8(spelling_, letter_);
  change_case(letter_, lower);
  if (!keeps_case) append_utf8(spelling_, letter_);
  spelling_ends_.push_back(static_cast<std::uint32_t>(spelling_.size()));

  change_case(letter_, fold);
  folded_ += letter_;
  ends_.push_back(static_cast<std::uint32_t>(folded_.size()));
}

std::size_t common_prefix(const Word& a, const Word& b) {
  std::size_t shared = 0;
  while (shared < a.size() && shared < b.size() && a[shared] == b[shared]) ++shared;
  return shared;
}

std::u32string fold_letter(Letter letter) {
  std::u32string folded(letter);
  if (letter.size() == 1 && letter.front() < 0x80) {
    folded.front() = byte_of(ascii_lower(static_cast<char>(letter.front())));
    return folded;
  }
  compose(folded);
  change_case(folded, lower);
  change_case(folded, fold);
  return folded;
}

std::u32string without_accents(Letter letter) {
  std::u32string bare;
  for (const char32_t point : letter) {
    decompose(point, [&](char32_t part) {
      if (part < U'\u0300' || part > U'\u036F') bare += part;
    });
  }
  return bare;
}

std::string_view direction_of(const Word& word) {
  const auto runs_leftward = [](char32_t point) {
    const int kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
  };
  return std::ranges::any_of(word.folded(), runs_leftward) ? "rtl" : "ltr";
}

bool prints_as_folded(Letter letter) {
  return std::ranges::all_of(letter, [](char32_t point) {
    return point < 0x80 || (point != capital_sigma && lower(point) == fold(point));
  });
}

bool is_part_of_word(char32_t point) {
  // Persian and the Indic scripts spell words with the zero-width non-joiner and joiner.
  if (point == U'\u200C' || point == U'\u200D' || point == soft_hyphen) return true;
  const utf8proc_category_t category = utf8proc_category(raw(point));
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME;
}

bool is_capitalised(std::string_view text) {
  return !text.empty() && utf8proc_category(raw(take_point(text))) == UTF8PROC_CATEGORY_LU &&
         !text.empty() && is_lowercase_word(text);
}

bool is_lowercase_word(std::string_view text) {
  while (!text.empty()) {
    const char32_t point = take_point(text);
    if (point >= 'a' && point <= 'z') continue;
    if (point == U'·' && text.starts_with('l')) continue;  // Catalan l·l.
    const utf8proc_category_t category = utf8proc_category(raw(point));
    if (!is_part_of_word(point) || category == UTF8PROC_CATEGORY_LU ||
        category == UTF8PROC_CATEGORY_LT)
      return false;
  }
  return true;
}

}  // namespace wordladder::detail

std::optional<wordladder::Error> wordladder::plumbing::find_bad_character(std::string_view word) {
  if (detail::is_plain_ascii(word)) return {};
  word = detail::trim(word);
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t point = detail::take_point(rest);
    if (!detail::can_be_in_word(point)) return detail::unfit_for_word(word, point);
  }
  return {};
}
