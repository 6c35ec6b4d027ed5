#include "english/glossary.hpp"

#include <algorithm>

#include "english/english.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

std::string_view row_of(std::string_view table, std::string_view word) {
  for (std::string_view lines = table; !lines.empty();) {
    const std::size_t begin = lines.substr(0, lines.size() / 2).rfind('\n') + 1;
    std::string_view after = lines.substr(begin);
    const std::string_view line = take_line(after);
    const std::string_view found = line.substr(0, line.find('\t'));
    if (found == word) return line.substr(word.size() + 1);
    lines = found < word ? after : lines.substr(0, begin);
  }
  return {};
}

std::vector<BuiltinClue> clues_in(std::string_view row) {
  std::vector<BuiltinClue> clues;
  while (!row.empty()) {
    std::string_view cell = take_until(row, '\t');
    const std::string_view themes = cell.starts_with('[') ? take_until(cell, ']').substr(1) : "";
    clues.push_back({themes, trim(cell)});
  }
  return clues;
}

std::vector<BuiltinTheme> builtin_themes(std::string_view name) {
  std::vector<BuiltinTheme> themes;
  if (!name.starts_with(builtin_prefix) || name.starts_with("builtin:english")) return themes;
  for (std::string_view lines = themes_tsv(); !lines.empty();) {
    std::string_view line = take_line(lines);
    BuiltinTheme theme{take_token(line), {}};
    if (name != all_themes && name.substr(builtin_prefix.size()) != theme.name) continue;
    for (const std::string_view item : tokens(line)) {
      const std::size_t dash = item.find('-');
      auto& row = theme.rows.emplace_back(1, std::string(item.substr(0, dash)));
      if (dash != std::string_view::npos) row.emplace_back(item.substr(dash + 1));
    }
    themes.push_back(std::move(theme));
  }
  return themes;
}

bool visit_builtin_theme(std::string_view name,
                         const std::function<void(std::string_view)>& visit) {
  const std::vector<BuiltinTheme> themes = builtin_themes(name);
  for (const BuiltinTheme& theme : themes) {
    for (const auto& row : theme.rows) std::ranges::for_each(row, visit);
  }
  return !themes.empty();
}

}  // namespace wordladder::detail
