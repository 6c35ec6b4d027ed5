#include "read/dates.hpp"

#define ONLY_C_LOCALE 1  // The months are English, whatever locale the program has set.
#pragma GCC diagnostic push
#ifndef __clang__  // Once g++ has inlined the parser, it no longer takes it for a system's header.
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#endif
#include <date/date.h>
#pragma GCC diagnostic pop

#include <algorithm>
#include <sstream>

#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

using Day = std::optional<std::chrono::sys_days>;

// A time of day may follow.
Day parse_as(const std::string& text, std::initializer_list<const char*> formats) {
  for (const char* format : formats) {
    std::istringstream stream(text + " ");
    stream.imbue(std::locale::classic());
    date::year_month_day day{};
    // %Y would take the 27 of 1/31/27 for the year 27.
    const bool is_iso = std::string_view(format) == "%F";
    if (!date::from_stream(stream, format, day) || (day.year() < date::year(1000) && !is_iso))
      continue;
    const std::string_view rest =
        std::string_view(text).substr(static_cast<std::size_t>(stream.tellg()));
    if (rest.empty() || (is_one_of(rest[0], " T") && rest.find(':') != npos))
      return date::sys_days(day);
  }
  return {};
}

// With the day first, and with the month first. They are the same where only one can be meant.
std::pair<Day, Day> readings_of(std::string text) {
  if (const Day day = parse_date(text)) return {day, day};
  if (all_digits(text) && text.size() == 5) {  // A spreadsheet's own count of days.
    const Day day = date::sys_days(date::year(1899) / 12 / 30) + date::days(std::stoi(text));
    return {day, day};
  }
  std::ranges::replace_if(text, [](char c) { return is_one_of(c, "-/.,"); }, ' ');
  const Day sure = parse_as(
      text, {"%Y %m %d", "%d %b %Y", "%d %b %y", "%b %d %Y", "%a %d %b %Y", "%a %b %d %Y"});
  if (sure) return {sure, sure};
  return {parse_as(text, {"%d %m %Y", "%d %m %y"}), parse_as(text, {"%m %d %Y", "%m %d %y"})};
}

}  // namespace

Day parse_date(std::string_view text) {
  if (text.size() != 10 || !is_digit(text[0])) return {};
  const Day day = parse_as(std::string(text), {"%F"});
  return day && format_date(*day) == text ? day : Day();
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

void rewrite_dates(std::span<Value* const> column) {
  std::vector<std::pair<Day, Day>> readings;
  bool days_first = false;
  bool months_first = false;
  for (const Value* cell : column) {
    const auto& [by_day, by_month] = readings.emplace_back(readings_of(cell->text));
    days_first = days_first || (by_day && !by_month);
    months_first = months_first || (by_month && !by_day);
  }
  for (std::size_t at = 0; at < column.size(); ++at) {
    // Where dates are written with points, the day comes first.
    days_first = days_first || (!months_first && std::ranges::count(column[at]->text, '.') == 2);
    const auto& [by_day, by_month] = readings[at];
    if (by_day && by_month && by_day != by_month && days_first == months_first) {
      const std::string one = format_date(*by_day);
      const std::string other = format_date(*by_month);
      throw Error(ErrorCode::ambiguous,
                  formatted("the date {} could be {} or {}, and no other date settles it; write "
                            "the dates as YYYY-MM-DD",
                            quote(column[at]->text), one, other),
                  {.line = column[at]->line})
          .with({{"", one}, {"", other}});
    }
    if (const Day day = by_day && (days_first || !by_month) ? by_day : by_month)
      column[at]->text = format_date(*day);
  }
}

}  // namespace wordladder::detail
