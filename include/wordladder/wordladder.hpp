// The whole library. Start with ladder_length(), or with Dictionary and Searcher.
#pragma once

#include <string_view>
#include <wordladder/analysis.hpp>
#include <wordladder/batch.hpp>
#include <wordladder/dictionary.hpp>
#include <wordladder/error.hpp>
#include <wordladder/fill.hpp>
#include <wordladder/game.hpp>
#include <wordladder/judge.hpp>
#include <wordladder/leetcode.hpp>
#include <wordladder/plain.hpp>
#include <wordladder/play.hpp>
#include <wordladder/puzzle.hpp>
#include <wordladder/searcher.hpp>
#include <wordladder/text.hpp>

namespace wordladder {

/// The library's release, such as "0.1.0".
[[nodiscard]] std::string_view version() noexcept;

}  // namespace wordladder
