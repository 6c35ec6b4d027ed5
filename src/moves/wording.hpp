// How a class is told of a step.
#pragma once

#include <array>
#include <string>

#include "text/phrases.hpp"
#include "text/sounds.hpp"

namespace wordladder::detail {

// "first", "middle", "last" or "second".
inline std::string place_in(const Word& word, std::size_t at) {
  constexpr std::array ordinals = {"first", "second",  "third",  "fourth", "fifth",
                                   "sixth", "seventh", "eighth", "ninth",  "tenth"};
  if (at > 0 && at + 1 == word.size()) return "last";
  if (at == 1 && word.size() == 3) return "middle";
  if (at < ordinals.size()) return ordinals[at];
  const std::size_t ones = (at + 1) % 100 / 10 == 1 ? 0 : (at + 1) % 10;
  return formatted("{}{}", at + 1, ones > 3 ? "th" : std::array{"th", "st", "nd", "rd"}[ones]);
}

// "/sh/" or "h".
inline std::string said(const Word& word, std::size_t at) {
  return has_sound(word[at]) ? formatted("/{}/", sound_in(word[at])) : word.tile(at);
}

// With its place, if the word has two.
inline std::string said_of_old(const Word& word, std::size_t at) {
  std::size_t before = 0;
  std::size_t after = 0;
  for (std::size_t i = 0; i < word.size(); ++i)
    (i < at ? before : after) += i != at && said(word, i) == said(word, at) ? 1U : 0U;
  if (before + after == 0) return said(word, at);
  return formatted("the {} {}", after == 0 ? "last" : place_in(word, before), said(word, at));
}

// ", spelled ck", unless the sound's name tells.
inline std::string how_spelled(const Word& word, std::size_t at) {
  const bool is_plain = !has_sound(word[at]) || sound_in(word[at]) == word.tile(at);
  return is_plain ? "" : ", spelled " + word.tile(at);
}

}  // namespace wordladder::detail
