#pragma once

#include <vector>
#include <wordladder/puzzle.hpp>

namespace wordladder::detail {

// One printable HTML file, with no script and no outside file. A worksheet is a book of one
// section.
void write_sheet(const std::vector<Section>& sections, const SheetOptions& options,
                 const TextSink& sink);

}  // namespace wordladder::detail
