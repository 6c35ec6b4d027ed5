// Small parts for messages.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "support/format.hpp"

namespace wordladder::plumbing {

// Users' text in quotes: cut short if long, and safe for a terminal.
std::string quote(std::string_view text);

// "1,234,567", whatever the locale.
std::string grouped(std::uint64_t number);

// "0.25" or "3.0": a number from 0 up, to 15 digits, whatever the locale.
std::string decimal(double number);

// "1 word", "2 words".
std::string counted(std::uint64_t count, std::string_view noun);

std::string join(std::span<const std::string> parts, std::string_view separator);

// "a, b or c", with "or" as the conjunction.
std::string listed(std::span<const std::string> parts, std::string_view conjunction);

// The index of `name` in `names`. Throws an Error that lists them if it is not there.
std::size_t index_of_name(std::string_view what, std::string_view name,
                          std::span<const std::string_view> names);

// For an enum whose names are given in its own order.
template <class Enum, class... Names>
Enum parse_name(std::string_view what, std::string_view name, const Names&... names) {
  return static_cast<Enum>(index_of_name(what, name, std::array{std::string_view(names)...}));
}

// "winter" for "themes/winter.txt", safe for a terminal.
std::string stem_of(std::string_view path);

// Declares a word in DOT. Graphviz renames a node that starts with %, so that one gets a label.
std::string dot_node(std::string_view word);

}  // namespace wordladder::plumbing
