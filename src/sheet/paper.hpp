#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wordladder::detail {

// In hundredths of a millimetre, so that every machine lays a sheet out alike.
using Length = std::int64_t;
inline constexpr Length mm = 100;

// "12.5mm".
std::string css_of(Length length);

// The size of a page, and of what its margins leave.
class Paper {
 public:
  // "a4" or "6x9in". With no name, the browser chooses between A4 and Letter. Throws Error.
  explicit Paper(std::string_view name);

  [[nodiscard]] Length width() const { return width_ - 2 * margin(); }
  // A little is spared, as a browser rounds and a page that overflows would leave a blank one.
  [[nodiscard]] Length height() const { return height_ - 2 * margin() - (is_named_ ? 1 : 4) * mm; }
  // For an @page rule.
  [[nodiscard]] std::string css() const;

 private:
  [[nodiscard]] Length margin() const;

  Length width_ = 210 * mm;
  Length height_ = 279 * mm;
  bool is_named_;
};

}  // namespace wordladder::detail
