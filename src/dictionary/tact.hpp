// The one rule for what the product may put before a player unasked. It holds on every list, as
// any list may be English. So unlike a grade it is never reported: "hell" is harmless in German.
#pragma once

#include <string>
#include <string_view>
#include <wordladder/solution.hpp>

#include "dictionary/dictionary_state.hpp"
#include "english/flavour.hpp"

namespace wordladder::detail {

// As English has it, but hurtful also where the dictionary grades the word offensive.
Flavour flavour_of(const DictionaryState& dictionary, const WordSet& words, Node node);
Flavour flavour_of(const DictionaryState& dictionary, const std::string& spelling);

// No hint or message gives such a word.
inline bool is_hurtful(Flavour flavour) { return flavour == Flavour::hurtful; }
// No puzzle or suggestion holds such a word.
inline bool is_unfit(Flavour flavour) { return flavour >= Flavour::coarse; }
// Such a word is a rung only where a setter's own ends leave no other way.
inline bool is_unwelcome(Flavour flavour) { return flavour >= Flavour::weak; }
// Whatever stands at the other end of a puzzle would read as a comment on such a word.
inline bool needs_naming_as_end(Flavour flavour) { return flavour >= Flavour::grim; }

// Between the ends.
bool has_unfit_rung(const DictionaryState& dictionary, const Ladder& ladder);

// Whether two ends that the setter did not pair could read as an insult or as innuendo.
// Within a theme, words of one kind go well together: pig and cow, or aunt and uncle.
bool pair_badly(Flavour a, Flavour b, bool share_theme);

// For a message: the word in quotes, or asterisks if it is hurtful.
std::string mention(const DictionaryState& dictionary, const std::string& word);
// Likewise a ladder, whose ends the user gave.
std::string mention(const DictionaryState& dictionary, Ladder ladder, std::string_view separator);

}  // namespace wordladder::detail
