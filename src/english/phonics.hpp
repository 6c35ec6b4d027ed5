#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <wordladder/puzzle.hpp>

#include "text/letter_rules.hpp"

namespace wordladder::detail {

// Any rules, or null for none. Under sounds, English lends its own unless there are `own`.
std::unique_ptr<const LetterRules> letter_rules(std::string_view letters,
                                                std::span<const Pronunciation> own = {},
                                                std::string_view taught = {});

// What a puzzle stores of a user's pronouncing dictionary.
std::vector<Pronunciation> own_sounds(const Puzzle& puzzle);

// Whether a child of five to seven knows it.
bool is_for_the_young(std::string_view word);

}  // namespace wordladder::detail
