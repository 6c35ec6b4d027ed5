#define FMT_HEADER_ONLY

#include "support/format.hpp"

namespace wordladder::plumbing {

std::string fill_in(fmt::string_view pattern, fmt::format_args values) {
  return fmt::vformat(pattern, values);
}

}  // namespace wordladder::plumbing
