#include "puzzle/dates.hpp"

#include <wordladder/error.hpp>

#include "text/phrases.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

std::optional<std::chrono::sys_days> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return {};
  const std::string digits = concat(text.substr(0, 4), text.substr(5, 2), text.substr(8));
  if (!all_digits(digits)) return {};
  const int number = std::stoi(digits);
  const auto date = std::chrono::year(number / 10000) / (number / 100 % 100) / (number % 100);
  return date.ok() ? std::optional<std::chrono::sys_days>(date) : std::nullopt;
}

std::string format_date(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  if (day > std::chrono::sys_days(std::chrono::year(9999) / 12 / 31)) {
    throw Error(ErrorCode::bad_argument, "from this --start-date, the dates pass the year 9999");
  }
  // The leading 1 keeps the zeros that follow it.
  const std::string digits =
      concat(100'000'000 + static_cast<unsigned>(static_cast<int>(date.year())) * 10000 +
             static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day()));
  return concat(digits.substr(1, 4), "-", digits.substr(5, 2), "-", digits.substr(7));
}

}  // namespace wordladder::detail
