#pragma once

#include <memory>
#include <string>
#include <wordladder/puzzle.hpp>

#include "moves/move_set.hpp"
#include "sheet/layout.hpp"

namespace wordladder::detail {

MoveSet moves_of(const Puzzle& puzzle);
std::unique_ptr<const LetterRules> rules_of(const Puzzle& puzzle);

// One puzzle as a sheet shows it.
struct Figure {
  std::string html;
  Outline outline;
  std::string answer_html;
  Prose answer;
};

// `usual_moves` is what the sheet's rules allow. Throws Error for a puzzle that cannot be solved.
Figure draw(const Puzzle& puzzle, std::size_t number, const SheetOptions& options,
            const std::string& usual_moves);

}  // namespace wordladder::detail
