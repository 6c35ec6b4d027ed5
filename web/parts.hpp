// The built-in data is not compiled in, so that a page can start without most of it. JavaScript
// supplies each part by name.
#pragma once

#include <string>
#include <string_view>

namespace wordladder::web {

// No Error, which the library might take for a fault of one word or row.
struct MissingPart {
  std::string_view name;
};

void supply_part(const std::string& name, const std::string& text);
std::string_view part_if_supplied(std::string_view name);
// Throws MissingPart.
std::string_view part(std::string_view name);
// The part that was found missing since the last call, if any.
std::string take_missing_part();

}  // namespace wordladder::web
