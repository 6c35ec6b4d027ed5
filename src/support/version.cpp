#include <wordladder/wordladder.hpp>

namespace wordladder {

std::string_view version() noexcept { return WORDLADDER_VERSION; }

}  // namespace wordladder
