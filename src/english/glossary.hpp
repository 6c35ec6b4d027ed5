// The clues, themes, sounds and daily puzzles that go with the built-in list. They are read in
// place, when asked for.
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
std::string_view languages_tsv();
std::string_view spellings_tsv();
std::string_view sounds_tsv();

// What follows a word and its tab, in a table that is sorted by its words. Empty if it has no row.
std::string_view row_of(std::string_view table, std::string_view word);

struct BuiltinClue {
  std::string_view themes;  // Whose sense of the word it gives, between spaces. Empty if general.
  std::string_view text;
};

// Of a word's row in clues.tsv. The first is general, and of the word's best-known sense.
std::vector<BuiltinClue> clues_in(std::string_view row);

// A word's first clue. Empty if it has none.
inline std::string_view english_clue(std::string_view word) {
  const std::string_view row = row_of(clues_tsv(), word);
  return row.substr(0, row.find('\t'));
}

inline constexpr std::string_view all_themes = "builtin:themes";

struct BuiltinTheme {
  std::string_view name;
  std::vector<std::vector<std::string>> rows;  // Each a word or a pair.
};

// What "builtin:winter" or "builtin:themes" stands for. Empty for any other name.
std::vector<BuiltinTheme> builtin_themes(std::string_view name);
// Visits its words. False if there is no such theme.
bool visit_builtin_theme(std::string_view name, const std::function<void(std::string_view)>& visit);

}  // namespace wordladder::detail
