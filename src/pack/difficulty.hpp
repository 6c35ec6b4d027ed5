#pragma once

#include <wordladder/ladders.hpp>

#include "dictionary/dictionary_state.hpp"

namespace wordladder::detail {

// Of a valid ladder. The formula is in docs/packs.md.
unsigned difficulty_of(const DictionaryState& dictionary, const ShortestLadders& ladders,
                       const Ladder& solution);

}  // namespace wordladder::detail
