// Locales and fractions would add more to the page's download than the rest of fmt.
// So {:L} groups by commas wherever it runs.
#define FMT_HEADER_ONLY
#define FMT_STATIC_THOUSANDS_SEPARATOR ','
#define FMT_USE_FLOAT 0
#define FMT_USE_DOUBLE 0
#define FMT_USE_LONG_DOUBLE 0

#include "support/format.hpp"

namespace wordladder::plumbing {

std::string fill_in(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace wordladder::plumbing
