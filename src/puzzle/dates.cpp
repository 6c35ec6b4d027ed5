#include "puzzle/dates.hpp"

#include <charconv>
#include <wordladder/error.hpp>

#include "text/advice.hpp"

namespace wordladder::detail {

std::optional<std::chrono::sys_days> parse_date(std::string_view text) {
  if (text.size() != 10) return {};
  const auto number = [&](std::size_t begin, std::size_t end) {
    std::uint16_t value = 0;
    std::from_chars(text.data() + begin, text.data() + end, value);
    return int{value};
  };
  const auto date = std::chrono::year(number(0, 4)) / number(5, 7) / number(8, 10);
  if (!date.ok() || format_date(date) != text) return {};
  return date;
}

std::string format_date(std::chrono::sys_days day) {
  if (day > std::chrono::sys_days(std::chrono::year(9999) / 12 / 31)) {
    throw Error(ErrorCode::bad_argument,
                formatted("from this {}, the dates pass the year 9999", option("start_date")));
  }
  const std::chrono::year_month_day date(day);
  return formatted("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()},
                   unsigned{date.day()});
}

}  // namespace wordladder::detail
