// What English knows of how a word looks in a puzzle. Unlike a grade, it belongs to no edition.
#pragma once

#include <cstdint>
#include <string_view>

namespace wordladder::detail {

// In order of the care that they need.
enum class Flavour : std::uint8_t {
  unknown,
  vivid,
  plain,
  flat,      // A function word or an inflection.
  delicate,  // It would slight a person, or make innuendo: pig, thigh.
  person,    // Father, nurse.
  grim,      // Of death or violence: gun, drown.
  group,     // People by what they are, or what they hold sacred: gay, blind, rabbi.
  weak,      // An editor would strike it out: snot, glads, or a British spelling.
  coarse,    // Not offensive, but out of place on a class's sheet: nude, cancer.
  hurtful,   // Offensive in the newest edition, or left out of it for that.
};

Flavour english_flavour(std::string_view word);
// For the few words of German, Spanish and French that need care.
Flavour foreign_flavour(std::string_view language, std::string_view word);

}  // namespace wordladder::detail
