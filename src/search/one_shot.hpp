#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wordladder::detail {

// The length of a shortest ladder, found without building a graph. Empty, with nothing decided,
// unless every word is plain ASCII letters and the ends have at most twelve.
std::optional<std::size_t> one_shot_length(std::string_view from, std::string_view to,
                                           std::span<const std::string> words);

}  // namespace wordladder::detail
