// Namespace plumbing is what the library shares with our own front ends. It is not installed.
#pragma once

// Our copy has no locales, which would add much to the page's download. So it takes a namespace of
// its own, and a program that uses fmt too does not get ours.
#define FMT_USE_LOCALE 0  // NOLINT(modernize-macro-to-enum): fmt reads it.
#define FMT_BEGIN_NAMESPACE \
  namespace fmt {           \
  inline namespace of_wordladder {
#define FMT_END_NAMESPACE \
  }                       \
  }
#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace wordladder::plumbing {

std::string fill_in(fmt::string_view pattern, fmt::format_args values);

// The page's small fmt takes no pointer to text.
template <class Value>
using Argument =
    std::conditional_t<std::is_convertible_v<Value, std::string_view>, std::string_view, Value>;

// fmt::format, with the bulk of fmt compiled once, and no libfmt for a user to link.
template <class... Values>
std::string formatted(fmt::format_string<Argument<Values>...> pattern, const Values&... values) {
#if FMT_VERSION >= 100000
  const fmt::string_view text = pattern.get();
#else
  const fmt::string_view text = pattern;
#endif
  return fill_in(text, fmt::make_format_args(static_cast<const Argument<Values>&>(values)...));
}

}  // namespace wordladder::plumbing

namespace wordladder::detail {
using namespace plumbing;
}  // namespace wordladder::detail
