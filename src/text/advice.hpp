// Messages that name options. Each name travels as data inside the text, between control
// characters, until a front end spells it. Users' text cannot forge one, as quote() escapes those.
#pragma once

#include <string>
#include <string_view>
#include <vector>
#include <wordladder/callbacks.hpp>

#include "text/phrases.hpp"

namespace wordladder::plumbing {

// Stands for an option in a message, or for an option set to one of its fixed values.
std::string option(std::string_view name, std::string_view value = {});

// Follows a cause as "; do this, do that or do the other". A remedy is left out for a user who
// cannot set an option that it names, so where one needs no option, give it.
std::string advice(const std::vector<std::string>& remedies);

// The speller for a user who can set no option.
inline std::string no_options(std::string_view /*option*/, std::string_view /*value*/) {
  return {};
}

// The speller for a list that only grades words, to which the choice of format does not apply.
OptionSpeller for_grades(OptionSpeller speller);

struct SpelledText {
  std::string text;
  std::vector<std::string> options;  // Each once, in order.
};

SpelledText spell(std::string_view message, const OptionSpeller& speller);

}  // namespace wordladder::plumbing
