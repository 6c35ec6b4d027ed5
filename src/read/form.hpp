// What one kind of input holds: a word list, pairs, clues or a pack.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "read/cells.hpp"

namespace wordladder::detail {

struct Field {
  // What a cell must look like, by which its column is found where no heading names it.
  enum class Shape : std::uint8_t {
    word,  // Every record must have each word and text of its form.
    text,
    frequency,
    date,  // These two are found by name alone.
    other,
  };

  std::string_view name;
  Shape shape = Shape::other;
  std::string_view other_names{};  // As is_among() takes them.

  [[nodiscard]] bool is_required() const { return shape <= Shape::text; }
};

inline constexpr std::array end_fields = {
    Field{"from", Field::Shape::word,
          " start begin source beginword start_word first_word word1 word_1 "},
    Field{"to", Field::Shape::word, " end goal target endword end_word last_word word2 word_2 "}};

inline constexpr std::size_t no_field = SIZE_MAX;

struct Form {
  std::span<const Field> fields;  // A word first, and then any other required field.
  std::string column{};  // The user's choice of the first field's heading or number, or of a list.
  bool keeps_others = false;  // Values of no field are to be written again, so empty ones count.

  // The field that a heading or a key names.
  [[nodiscard]] std::size_t field_named(std::string_view heading) const {
    const std::string lower = ascii_lower(heading);
    if (!column.empty() && lower == ascii_lower(trim(column))) return 0;
    for (std::size_t at = column.empty() ? 0 : 1; at < fields.size(); ++at) {
      const Field& field = fields[at];
      const bool counts = field.shape == Field::Shape::frequency && is_frequency_heading(lower);
      if (counts || lower == field.name || is_among(lower, field.other_names)) return at;
    }
    return no_field;
  }
  // Of two headings for one field, the lower wins: its own name, and then the others in their
  // order.
  [[nodiscard]] std::size_t rank_of(std::string_view heading) const {
    const std::size_t field = field_named(heading);
    const std::string name = ascii_lower(heading);
    return field == no_field || name == fields[field].name
               ? 0
               : 1 + std::min<std::size_t>(fields[field].other_names.find(' ' + name + ' '), 999);
  }
  // If not, a word alone is a record.
  [[nodiscard]] bool needs_two() const { return fields[1].is_required(); }
  [[nodiscard]] bool is_pair() const { return fields[1].shape == Field::Shape::word; }
};

}  // namespace wordladder::detail
