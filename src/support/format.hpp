// Namespace plumbing is what the library shares with our own front ends. It is not installed.
#pragma once

#include <fmt/core.h>

#include <string>

namespace wordladder::plumbing {

std::string fill_in(fmt::string_view pattern, fmt::format_args values);

// fmt::format, with the bulk of fmt compiled once, and no libfmt for a user to link.
template <class... Values>
std::string formatted(fmt::format_string<const Values&...> pattern, const Values&... values) {
  return fill_in(pattern, fmt::make_format_args(values...));
}

}  // namespace wordladder::plumbing

namespace wordladder::detail {
using namespace plumbing;
}  // namespace wordladder::detail
