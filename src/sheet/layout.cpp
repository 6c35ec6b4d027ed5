#include "sheet/layout.hpp"

#include <algorithm>

#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

// These agree with the style sheet.
constexpr Length line_height = 120;  // In hundredths of an em.
constexpr Length puzzle_gap = 6 * mm;
constexpr Length text_gap = 250;
constexpr Length jumble_line = 22 * mm;

// The heights of a box.
constexpr Length tiny_box = 2 * mm;
constexpr Length least_useful_box = 5 * mm;
constexpr Length usual_box = 10 * mm;
constexpr Length largest_box = 26 * mm;

constexpr Length least_font = 280;  // 8 points.
constexpr Length most_columns = 12;

// The largest value from `least` to `most` that holds, or else `least`.
template <class Holds>
Length largest(Length least, Length most, const Holds& holds) {
  while (least < most) {
    const Length middle = (least + most + 1) / 2;
    if (holds(middle))
      least = middle;
    else
      most = middle - 1;
  }
  return least;
}

// About the most that it has in a common serif font.
Length width_of(char32_t point) {
  if (point >= 0x2000 || point == 'm' || point == 'w' || point == 'M' || point == 'W') return 100;
  if (point >= 0x80 || is_ascii_upper(static_cast<char>(point))) return 76;
  if (is_one_of(static_cast<char>(point), "fijlt.,:;!'-")) return 38;
  return is_one_of(static_cast<char>(point), "rsz_") ? 52 : 63;
}

bool has_text_beside(const Outline& puzzle) {
  return std::ranges::any_of(puzzle.beside, [](const Prose& text) { return !text.empty(); });
}

Length height_on(const Page& page, const Outline& puzzle) {
  const Length text_width = page.width - puzzle.across * page.box_width - text_gap;
  Length height = height_of(puzzle.heading, page.font * 11 / 10, page.width) + 2 * mm;
  for (const Prose& text : puzzle.beside)
    height += std::max(page.box_height, height_of(text, page.font, text_width) + mm);
  for (const Prose& clue : puzzle.jumble)
    height += std::max(2 * page.font, height_of(clue, page.font, page.width - jumble_line)) + mm;
  if (!puzzle.bank.empty()) height += height_of(puzzle.bank, page.font, page.width / 2) + 5 * mm;
  return height;
}

// With boxes this high, and as near to square as the width allows. None if they do not fit.
std::optional<Page> laid_out(std::span<const Outline> puzzles, Length columns, Length box,
                             Length width, Length height) {
  const auto rows_of = [&](Length across) { return (std::ssize(puzzles) + across - 1) / across; };
  if (columns > 1 && rows_of(columns - 1) == rows_of(columns)) return {};  // It would be lopsided.
  Page page{puzzles.size(), (width - (columns - 1) * puzzle_gap) / columns, box, box, 0};
  for (const Outline& puzzle : puzzles) {
    const Length text =
        has_text_beside(puzzle) ? std::max(std::min(36 * mm, width / 2), page.width * 2 / 5) : 0;
    page.box_width = std::min(page.box_width, (page.width - text) / puzzle.across);
    if (columns > 1 && page.width < (puzzle.jumble.empty() ? 22 * mm : 50 * mm)) return {};
  }
  if (5 * page.box_width < 4 * box) return {};
  page.font = std::clamp(150 + page.box_width * 18 / 100, least_font, 5 * mm);
  for (height += puzzle_gap; !puzzles.empty() && height >= 0;) {
    const auto row = puzzles.first(std::min(puzzles.size(), static_cast<std::size_t>(columns)));
    Length highest = 0;
    for (const Outline& puzzle : row) highest = std::max(highest, height_on(page, puzzle));
    height -= highest + puzzle_gap;
    puzzles = puzzles.subspan(row.size());
  }
  return height >= 0 ? std::optional(page) : std::nullopt;
}

bool fit_with(Length box, std::span<const Outline> puzzles, Length width, Length height) {
  for (Length columns = std::min<Length>(most_columns, std::ssize(puzzles)); columns > 0;
       --columns) {
    if (laid_out(puzzles, columns, box, width, height)) return true;
  }
  return false;
}

Length area_of_box(const std::optional<Page>& page) {
  return page ? page->box_width * page->box_height : 0;
}

// In the number of columns that gives the largest boxes. A ladder that no page holds runs over.
Page filled_with(std::span<const Outline> puzzles, Length width, Length height) {
  std::optional<Page> best;
  for (Length columns = 1; columns <= std::min<Length>(most_columns, std::ssize(puzzles));
       ++columns) {
    const auto page_with = [&](Length box) {
      return laid_out(puzzles, columns, box, width, height);
    };
    const std::optional<Page> page = page_with(largest(tiny_box, largest_box, page_with));
    if (area_of_box(page) > area_of_box(best)) best = page;
  }
  const Length box = std::min(usual_box, width / 2 / puzzles[0].across);
  return best.value_or(Page{puzzles.size(), width, box, puzzles.size() == 1 ? box : 0, least_font});
}

Length height_of_page(const Room& room, std::size_t page) {
  return page == 0 ? room.first_height : room.height;
}

// `fit(first, count, height)` says whether those items fit a page. Each page gets one at least.
template <class Fit>
std::vector<std::size_t> fullest_pages(std::size_t items, const Room& room, const Fit& fit) {
  std::vector<std::size_t> counts;
  for (std::size_t first = 0; first < items; first += counts.back()) {
    const Length height = height_of_page(room, counts.size());
    std::size_t& count = counts.emplace_back(1);
    while (first + count < items && fit(first, count + 1, height)) ++count;
  }
  return counts;
}

std::vector<Page> filled(std::span<const std::size_t> counts, std::span<const Outline> puzzles,
                         const Room& room) {
  std::vector<Page> pages;
  for (const std::size_t count : counts) {
    pages.push_back(
        filled_with(puzzles.first(count), room.width, height_of_page(room, pages.size())));
    puzzles = puzzles.subspan(count);
  }
  return pages;
}

}  // namespace

Prose prose_of(std::string_view text) {
  Prose prose;
  while (!text.empty()) {
    const std::size_t before = prose.size();
    for (std::string_view word : tokens(take_line(text))) {
      Length& width = prose.emplace_back();
      while (!word.empty()) width += width_of(take_point(word));
    }
    if (prose.size() > before || !text.empty()) prose.push_back(0);
  }
  return prose;
}

Length height_of(const Prose& prose, Length font, Length width) {
  constexpr Length space = 32;
  const Length line = std::max<Length>(100 * width / font, 100);
  Length lines = 0;
  Length used = 0;
  for (const Length word : prose) {
    if (word == 0 || (used > 0 && used + word > line)) {
      ++lines;
      used = 0;
    }
    if (word == 0) continue;
    lines += (word - 1) / line;  // A word that no line holds is broken.
    used += (word - 1) % line + 1 + space;
  }
  return lines * font * line_height / 100;
}

std::vector<Page> pages_for(std::span<const Outline> puzzles, const Room& room) {
  const auto counts_with = [&](Length box) {
    return fullest_pages(puzzles.size(), room,
                         [&](std::size_t first, std::size_t count, Length height) {
                           return fit_with(box, puzzles.subspan(first, count), room.width, height);
                         });
  };
  const std::size_t fewest = counts_with(usual_box).size();
  std::vector<std::size_t> counts = counts_with(largest(
      usual_box, largest_box, [&](Length box) { return counts_with(box).size() <= fewest; }));
  // The last page takes puzzles from the one before, while that leaves it the emptier.
  while (counts.size() > 1 && counts.back() + 1 < counts[counts.size() - 2] &&
         fit_with(usual_box, puzzles.last(counts.back() + 1), room.width, room.height)) {
    --counts[counts.size() - 2];
    ++counts.back();
  }
  return filled(counts, puzzles, room);
}

std::optional<std::vector<Page>> pages_of(std::size_t count, std::span<const Outline> puzzles,
                                          const Room& room) {
  std::vector<std::size_t> counts;
  for (std::size_t left = puzzles.size(); left > 0; left -= counts.back())
    counts.push_back(std::min(count, left));
  std::vector<Page> pages = filled(counts, puzzles, room);
  const auto is_cramped = [](const Page& page) {
    return page.count > 1 && page.box_height < least_useful_box;
  };
  return std::ranges::any_of(pages, is_cramped) ? std::nullopt : std::optional(std::move(pages));
}

KeyPages key_pages_for(std::span<const Prose> entries, const Room& room) {
  constexpr Length largest_font = 420;
  const auto pages_in = [&](Length font) {
    const Length columns = std::max<Length>(room.width / (19 * font), 1);
    const Length width = (room.width + puzzle_gap) / columns - puzzle_gap - 3 * font;
    // An entry is never split, so each column may end a whole one short.
    std::vector<Length> heights_before{0};
    Length highest = 0;
    for (const Prose& entry : entries) {
      const Length height = height_of(entry, font, width) + font * 4 / 10;
      heights_before.push_back(heights_before.back() + height);
      highest = std::max(highest, height);
    }
    const auto fit = [&](std::size_t first, std::size_t count, Length height) {
      return heights_before[first + count] - heights_before[first] <=
             columns * (height - highest / 2);
    };
    return KeyPages{font, columns, fullest_pages(entries.size(), room, fit)};
  };
  const std::size_t fewest = pages_in(least_font).counts.size();
  return pages_in(largest(least_font, largest_font,
                          [&](Length font) { return pages_in(font).counts.size() <= fewest; }));
}

}  // namespace wordladder::detail
