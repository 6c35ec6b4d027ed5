#pragma once

#include <vector>
#include <wordladder/puzzle.hpp>

namespace wordladder::detail {

// One printable HTML page, with no script and no outside file, and the answer key on its own sheet.
void write_worksheet(const std::vector<Puzzle>& puzzles, const SheetOptions& options,
                     const TextSink& sink);

}  // namespace wordladder::detail
