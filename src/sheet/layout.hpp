// Shares puzzles out among pages, and sizes them to fill each. The browser sets the text, in a font
// that may differ, so its size is judged on the wide side.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sheet/paper.hpp"

namespace wordladder::detail {

// The width of each word of some text, and 0 at the end of each line, in hundredths of an em.
using Prose = std::vector<Length>;

Prose prose_of(std::string_view text);
Length height_of(const Prose& prose, Length font, Length width);

// All that decides a puzzle's size.
struct Outline {
  Length across;  // Boxes in its widest row.
  Prose heading;
  std::vector<Prose> beside;  // Each row of boxes.
  std::vector<Prose> jumble;  // Clues under the ladder, each with a line to write on.
  Prose bank;
};

struct Page {
  std::size_t count;  // Of puzzles.
  Length width;       // Of each.
  Length box_width;
  Length box_height;
  Length font;
};

// The space for puzzles. Headings take some from the first page.
struct Room {
  Length width;
  Length first_height;
  Length height;
};

// As few pages as leave boxes that a child can write in, filled evenly.
std::vector<Page> pages_for(std::span<const Outline> puzzles, const Room& room);
// With so many on each but the last. None if their boxes would be too small to use.
std::optional<std::vector<Page>> pages_of(std::size_t count, std::span<const Outline> puzzles,
                                          const Room& room);

struct KeyPages {
  Length font;
  Length columns;
  std::vector<std::size_t> counts;  // Of entries, on each page.
};

// As few pages as small print allows, filled evenly.
KeyPages key_pages_for(std::span<const Prose> entries, const Room& room);

}  // namespace wordladder::detail
