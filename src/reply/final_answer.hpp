#pragma once

#include <wordladder/play.hpp>

namespace wordladder::detail {

// The ladder that a whole reply ends up giving, or no words. docs/training.md has the rules.
Ladder final_answer(const Dictionary& dictionary, std::string_view text, const PlayOptions& puzzle);

}  // namespace wordladder::detail
