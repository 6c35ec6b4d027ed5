#include "sheet/paper.hpp"

#include <algorithm>
#include <array>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr auto named_papers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"a3", "297x420mm"},
    {"a4", "210x297mm"},
    {"a5", "148x210mm"},
    {"letter", "8.5x11in"},
    {"legal", "8.5x14in"},
});
constexpr auto paper_units =
    std::to_array<std::pair<std::string_view, Length>>({{"mm", mm}, {"cm", 10 * mm}, {"in", 2540}});
constexpr Length least_side = 70 * mm;
constexpr Length most_side = 1200 * mm;

// Of a number such as "8.5". 0 for any other text.
Length length_in(std::string_view number, Length unit) {
  const std::string_view whole = take_until(number, ".,");
  const std::string digits = formatted("{}{:0<3}", whole, number.substr(0, 3));
  if (whole.size() > 4 || !all_digits(digits) || !std::ranges::all_of(number, is_digit)) return 0;
  return std::stoll(digits) * unit / 1000;
}

}  // namespace

std::string css_of(Length length) { return formatted("{}.{:02}mm", length / mm, length % mm); }

Paper::Paper(std::string_view name) : is_named_(!name.empty()) {
  if (!is_named_) return;
  std::string size = ascii_lower(name);
  std::erase(size, ' ');
  if (const std::size_t times = size.find("×"); times != npos) size.replace(times, 2, "x");
  for (const auto& [known, its_size] : named_papers) {
    if (size == known) size = its_size;
  }
  width_ = height_ = 0;
  for (const auto& [suffix, unit] : paper_units) {
    if (!size.ends_with(suffix)) continue;
    std::string_view sides = std::string_view(size).substr(0, size.size() - suffix.size());
    std::string_view first = take_until(sides, 'x');
    if (first.ends_with(suffix)) first.remove_suffix(suffix.size());
    width_ = length_in(first, unit);
    height_ = length_in(sides, unit);
  }
  if (std::min(width_, height_) >= least_side && std::max(width_, height_) <= most_side) return;
  throw Error(ErrorCode::bad_argument,
              formatted("{} {} is not a3, a4, a5, letter, legal, or a size such as 6x9in or "
                        "148x210mm with sides of {} to {} mm",
                        option("paper"), quote(name), least_side / mm, most_side / mm));
}

Length Paper::margin() const { return std::clamp(std::min(width_, height_) / 11, 9 * mm, 15 * mm); }

std::string Paper::css() const {
  const std::string size = formatted("size: {} {}; ", css_of(width_), css_of(height_));
  return formatted("{}margin: {};", is_named_ ? size : "", css_of(margin()));
}

}  // namespace wordladder::detail
