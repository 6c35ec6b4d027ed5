#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace wordladder::detail {

// A real calendar date written YYYY-MM-DD.
std::optional<std::chrono::sys_days> parse_date(std::string_view text);

// Throws Error past the year 9999.
std::string format_date(std::chrono::sys_days day);

}  // namespace wordladder::detail
