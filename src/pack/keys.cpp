#include "pack/keys.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "pack/inputs.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"
#include "text/letter_rules.hpp"

namespace wordladder {
namespace detail {
namespace {

using Kind = Value::Kind;
using Texts = std::vector<std::string>;

constexpr auto style_names =
    std::to_array<std::string_view>({"plain", "reveal", "clued", "scramble", "changes"});

std::string as_text(const Value& value) {
  if (value.kind != Kind::quoted && value.kind != Kind::cell) throw BadValue("must be a string");
  refuse_control_characters(value.text);
  return value.text;
}

// Its case stays, for letter rules.
std::string as_word(const Value& value) {
  (void)normalize(value.text);
  return value.text;
}

std::string as_date(const Value& value) {
  if (!parse_date(value.text)) throw BadValue("must be a date, such as 2027-01-31");
  return value.text;
}

std::size_t as_steps(const Value& value) {
  if (as_whole(value) == 0) throw BadValue("must be a whole number from 1 up");
  return as_whole(value);
}

unsigned as_difficulty(const Value& value) {
  if (value.text.starts_with('-')) return 0;
  return static_cast<unsigned>(std::min<std::size_t>(as_whole(value), UINT32_MAX));
}

std::string as_count(const Value& value) {
  const std::string digits = all_digits(value.text) ? value.text : std::to_string(as_whole(value));
  return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

// A data frame writes a list into its cell as Python would.
std::optional<Texts> as_array(const Value& given) {
  const Value in_cell = given.text.starts_with("['") ? whole_literal(given.text) : Value();
  const Value& value = in_cell ? in_cell : given;
  if (value.kind != Kind::array) return {};
  Texts all;
  for (const Value& item : value.items) {
    if (item.kind != Kind::quoted) return {};
    all.push_back(as_text(item));
  }
  return all;
}

Texts as_words(const Value& value) {
  std::optional<Texts> words = as_array(value);
  if (!words && (value.kind == Kind::cell || value.kind == Kind::quoted)) {
    words.emplace();
    for (std::string_view rest = value.text; !rest.empty();) {
      if (const std::string_view word = take_word(rest); word.empty())
        take_line(rest);
      else if (!is_link(word))
        words->emplace_back(word);
    }
  }
  if (!words) throw BadValue("must be an array of strings");
  for (const std::string& word : *words) (void)normalize(word);
  return *words;
}

// For a key that no ladder can fill with one word, so that a remark there is not taken for one.
Texts as_rungs(const Value& value) {
  Texts words = as_words(value);
  if (words.size() == 1 && !value.has_items()) throw BadValue("must be an array of strings");
  return words;
}

Texts as_clues(const Value& value) {
  if (const std::optional<Texts> clues = as_array(value)) return *clues;
  if (value.kind != Kind::cell) throw BadValue("must be an array of strings");
  refuse_control_characters(value.text);
  Texts clues(1);
  const std::string padded = " " + value.text + " ";  // The first or the last may be empty.
  std::string_view cell = padded;
  for (; !cell.empty(); cell.remove_prefix(cell.starts_with("||") ? 2 : 1)) {
    if (cell.starts_with(clue_separator)) {
      clues.emplace_back();
      cell.remove_prefix(clue_separator.size() - 1);
    } else {
      clues.back() += cell[0];
    }
  }
  for (std::string& clue : clues) clue = std::string(trim(clue));
  return clues;
}

template <class Parse>
auto parsed(const Parse& parse, const std::string& text) try {
  return parse(text);
} catch (const Error& error) {
  throw BadValue("cannot be read: " + error.spelled(no_options).cause());
}

Moves as_moves(const Value& value) {
  return parsed(parse_moves, ascii_lower(join(as_words(value), ",")));
}

Only as_only(const Value& value) {
  const std::string kind = ascii_lower(as_text(value));
  return kind == name(Only::any) ? Only::any : parsed(parse_only, kind);
}

Style as_style(const Value& value) { return parsed(parse_style, ascii_lower(as_text(value))); }

std::string as_letter_rules(const Value& value) {
  if (!is_by_sound(as_text(value))) (void)parsed(LetterRules::parse, value.text);
  return value.text;
}

template <class T>
Plain written(const T& value) {
  return value == T() ? Plain() : Plain(value);
}
Plain written(const Moves& moves) { return move_names(moves); }
Plain written(Only only) { return only == Only::any ? Plain() : name(only); }

template <auto member>
Plain if_set(const Puzzle& puzzle) {
  return written(puzzle.*member);
}

template <auto member>
Plain always(const Puzzle& puzzle) {
  return puzzle.*member;
}

Plain unless_plain(const Puzzle& puzzle) {
  return style_of(puzzle) == Style::plain ? Plain() : name(style_of(puzzle));
}

template <auto member, auto read, auto write = if_set<member>>
constexpr PackKey key(Field field) {
  return {field, [](const Value& value, Puzzle& puzzle) { puzzle.*member = read(value); }, write};
}

// A new key goes at the end, as editors append rows to a table by the order of its columns.
constexpr std::array key_table = {
    key<&Puzzle::from, as_word, always<&Puzzle::from>>(end_fields[0]),
    key<&Puzzle::to, as_word, always<&Puzzle::to>>(end_fields[1]),
    key<&Puzzle::moves, as_moves>({"moves"}),
    key<&Puzzle::par, as_steps, always<&Puzzle::par>>({"par"}),
    key<&Puzzle::solution, as_rungs, always<&Puzzle::solution>>(
        {"solution", Field::Shape::other, " ladder "}),
    key<&Puzzle::count, as_count, always<&Puzzle::count>>({"count"}),
    key<&Puzzle::difficulty, as_difficulty, always<&Puzzle::difficulty>>({"difficulty"}),
    key<&Puzzle::date, as_date>({"date", Field::Shape::date}),
    key<&Puzzle::only, as_only>({"only"}),
    key<&Puzzle::letters, as_letter_rules>({"letters"}),
    key<&Puzzle::theme, as_text>({"theme"}),
    key<&Puzzle::named, as_words>({"named"}),
    key<&Puzzle::rungs, as_rungs>({"rungs"}),
    key<&Puzzle::clues, as_clues>({"clues"}),
    key<&Puzzle::scrambled, as_rungs>({"scrambled"}),
    key<&Puzzle::style, as_style, unless_plain>({"style"}),
    key<&Puzzle::steps, as_steps>({"steps"}),
    key<&Puzzle::avoid, as_words>({"avoid"}),
    key<&Puzzle::list, as_text>({"list"}),
    key<&Puzzle::fingerprint, as_text>({"fingerprint"}),
    key<&Puzzle::changes, as_clues>({"changes"}),
    key<&Puzzle::taught, as_text>({"taught"}),
    key<&Puzzle::sounds, as_clues>({"sounds"}),
};

}  // namespace

std::span<const PackKey> pack_keys() { return key_table; }

// A spreadsheet or a data frame may write 4 as 4.0.
std::size_t as_whole(const Value& value) {
  const double number = parse_number(value.text).value_or(0.5);
  if (number >= 1e15 || number != static_cast<double>(static_cast<std::uint64_t>(number)))
    throw BadValue("must be a whole number");
  return static_cast<std::size_t>(
      std::min<std::uint64_t>(static_cast<std::uint64_t>(number), SIZE_MAX));
}

Style style_of(const Puzzle& puzzle) {
  if (!puzzle.changes.empty() || puzzle.style == Style::changes) return Style::changes;
  if (!puzzle.scrambled.empty()) return Style::scramble;
  if (!puzzle.clues.empty()) return Style::clued;
  return puzzle.rungs.empty() ? puzzle.style : Style::reveal;
}

}  // namespace detail

Style parse_style(std::string_view name) {
  return static_cast<Style>(plumbing::index_of_name("style", name, detail::style_names));
}

std::string_view name(Style style) noexcept {
  return detail::style_names[static_cast<std::size_t>(style)];
}

Plain describe(const Puzzle& puzzle) {
  Plain::Record fields{{"format", unsigned{pack_format}}};
  for (const detail::PackKey& key : detail::key_table) {
    if (Plain value = key.write(puzzle); !value.is_null())
      fields.push_back({std::string(key.field.name), std::move(value)});
  }
  fields.insert(fields.end(), puzzle.others.begin(), puzzle.others.end());
  return fields;
}

}  // namespace wordladder
