// The clues, themes and daily puzzles that go with the built-in list. They are read in place, when
// asked for.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

// The files in data/.
std::string_view clues_tsv();
std::string_view themes_tsv();
std::string_view days_tsv();

// Empty if it has none.
std::string_view english_clue(std::string_view word);

inline constexpr std::string_view all_themes = "builtin:themes";

struct BuiltinTheme {
  std::string_view name;
  std::vector<std::vector<std::string>> rows;  // Each a word, or each a pair.
};

// What "builtin:winter" or "builtin:themes" stands for. Empty for any other name.
std::vector<BuiltinTheme> builtin_themes(std::string_view name);
// Visits its words. False if there is no such theme.
bool visit_builtin_theme(std::string_view name, const std::function<void(std::string_view)>& visit);

}  // namespace wordladder::detail
