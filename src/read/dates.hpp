#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "read/literals.hpp"

namespace wordladder::detail {

// A real calendar date written YYYY-MM-DD.
std::optional<std::chrono::sys_days> parse_date(std::string_view text);

// Throws Error past the year 9999.
std::string format_date(std::chrono::sys_days day);

// Writes as YYYY-MM-DD each of a column's dates that is spelled as a spreadsheet or a person would.
// Throws Error if nothing in the column tells whether the day or the month comes first.
void rewrite_dates(std::span<Value* const> column);

}  // namespace wordladder::detail
