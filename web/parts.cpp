#include "parts.hpp"

#include <map>
#include <utility>

#include "english/glossary.hpp"

namespace wordladder::web {
namespace {

struct Parts {
  std::map<std::string, std::string, std::less<>> supplied;
  std::string missing;
};

Parts& parts() {
  static Parts all;
  return all;
}

}  // namespace

// The library keeps views of a part, so the first text stays.
void supply_part(const std::string& name, const std::string& text) {
  parts().supplied.try_emplace(name, text);
}

std::string_view part_if_supplied(std::string_view name) {
  const auto found = parts().supplied.find(name);
  return found == parts().supplied.end() ? std::string_view() : found->second;
}

std::string_view part(std::string_view name) {
  if (const std::string_view text = part_if_supplied(name); !text.empty()) return text;
  parts().missing = name;
  throw MissingPart{name};
}

std::string take_missing_part() { return std::exchange(parts().missing, {}); }

}  // namespace wordladder::web

// A game can do without clues.
std::string_view wordladder::detail::clues_tsv() { return web::part_if_supplied("clues"); }
std::string_view wordladder::detail::days_tsv() { return web::part("days"); }
std::string_view wordladder::detail::sounds_tsv() { return web::part("sounds"); }
std::string_view wordladder::detail::themes_tsv() { return web::part("themes"); }
