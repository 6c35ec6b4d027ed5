#pragma once

#include <cstdint>
#include <wordladder/puzzle.hpp>

namespace wordladder::detail {

// generate(), which gives up after reading `patience` links more than its puzzles have earned.
Pack generate_within(const Dictionary& dictionary, const GenerateOptions& options,
                     std::uint64_t patience);

}  // namespace wordladder::detail
