// The fields of what a setter or a program brings.
#pragma once

#include <array>

#include "read/form.hpp"

namespace wordladder::detail {

// clang-format off
// In the order of pack_fields.
struct PackKey {
  enum : std::uint8_t {
    from, to, theme, date, format, moves, par, solution, count, difficulty, list, only, letters,
    named, rungs, clues, scrambled,
  };
};

inline constexpr auto pack_fields = std::to_array<Field>({
  {"from", Field::Shape::word, " start begin source beginword start_word first_word word1 word_1 "},
  {"to", Field::Shape::word, " end goal target endword end_word last_word word2 word_2 "},
  {"theme"}, {"date", Field::Shape::date}, {"format"}, {"moves"}, {"par"}, {"solution"}, {"count"},
  {"difficulty"}, {"list"}, {"only"}, {"letters"}, {"named"}, {"rungs"}, {"clues"}, {"scrambled"},
});
// clang-format on

// Any pack will do as pairs.
inline constexpr std::span end_fields = std::span(pack_fields).first<PackKey::to + 1>();
inline constexpr std::span pair_fields = std::span(pack_fields).first<PackKey::date + 1>();

inline constexpr std::array clue_fields = {
    Field{"word", Field::Shape::word, " words answer answers term entry wort mot palabra "},
    Field{"clue", Field::Shape::text, " clues hint definition meaning question "}};

}  // namespace wordladder::detail
