#include "choose/themes.hpp"

#include <algorithm>
#include <set>
#include <wordladder/text.hpp>

#include "dictionary/dictionary_state.hpp"
#include "english/glossary.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

std::vector<BuiltinTheme> themes_named(const std::string& name) {
  std::vector<BuiltinTheme> themes = builtin_themes(name);
  if (!themes.empty()) return themes;
  throw Error(ErrorCode::bad_argument,
              formatted("there is no such theme; choose {}, or after builtin: one of {}",
                        all_themes, join(theme_names(), ", ")),
              {name});
}

// None, unless most lines are two accepted words of one length, few are one word, and no header
// calls a column the words.
std::vector<PackRow> pairs_if_any(const PuzzleInput& input, const std::string& encoding,
                                  const Dictionary& dictionary, Sentences& notes) try {
  Sentences skipped;
  std::vector<PackRow> rows = read_pack(input, encoding, Keys::ends, dictionary.options(), skipped);
  const auto is_pair = [&](const PackRow& row) {
    const Puzzle& pair = row.puzzle;
    return !row.refusal && is_listed(dictionary, pair.from) && is_listed(dictionary, pair.to) &&
           dictionary.letters(pair.from).size() == dictionary.letters(pair.to).size();
  };
  const auto is_single = [](const PackRow& row) { return row.puzzle.to.empty(); };
  if (2 * std::ranges::count_if(rows, is_pair) <= std::ssize(rows) ||
      3 * std::ranges::count_if(rows, is_single) > std::ssize(rows) ||
      is_word_heading(rows[0].puzzle.from) || is_word_heading(rows[0].puzzle.to)) {
    return {};
  }
  drop_bad_rows(input, rows, skipped);
  notes.insert(notes.end(), skipped.begin(), skipped.end());
  return rows;
} catch (const Error&) {
  return {};  // As a list it may be sound, and if not, that reader will say why.
}

std::vector<PackRow> good_rows(const PuzzleInput& input, const std::string& encoding, Keys keys,
                               const Dictionary& dictionary, Sentences& notes) {
  std::vector<PackRow> rows = read_pack(input, encoding, keys, dictionary.options(), notes);
  drop_bad_rows(input, rows, notes);
  return rows;
}

Theme theme_of_rows(const PuzzleInput& input, const Dictionary& dictionary, Sentences& notes) {
  Theme theme{.name = escape::terminal(input.name), .file = input.name};
  if (std::ranges::any_of(input.rows, [](const auto& row) { return row.size() != 1; })) {
    theme.pairs = good_rows(input, {}, Keys::ends, dictionary, notes);
  } else {
    for (const auto& row : input.rows) theme.words.push_back(row[0]);
  }
  return theme;
}

Theme theme_of(const BuiltinTheme& builtin, const Dictionary& dictionary) {
  Theme theme{.name = std::string(builtin.name)};
  for (const std::vector<std::string>& row : builtin.rows) {
    if (row.size() == 1) {
      theme.words.push_back(row[0]);
      continue;
    }
    const Place place{formatted("builtin:{}", theme.name), theme.pairs.size() + 1};
    Puzzle& pair =
        theme.pairs.emplace_back(PackRow{blank_under(dictionary.options()), place}).puzzle;
    pair.from = row[0];
    pair.to = row[1];
    pair.theme = theme.name;
  }
  return theme;
}

}  // namespace

std::vector<PackRow> read_pairs(const PuzzleInput& input, const std::string& encoding, Keys keys,
                                const Dictionary& dictionary, Sentences& notes) {
  if (!is_builtin(input)) return good_rows(input, encoding, keys, dictionary, notes);
  std::vector<PackRow> pairs;
  std::set<std::pair<std::string, std::string>> seen;  // Two themes may have one pair.
  for (const BuiltinTheme& theme : themes_named(input.name)) {
    for (PackRow& row : theme_of(theme, dictionary).pairs) {
      if (seen.emplace(std::minmax(row.puzzle.from, row.puzzle.to)).second)
        pairs.push_back(std::move(row));
    }
  }
  return pairs;
}

std::vector<Theme> read_themes(const PuzzleInput& input, const std::string& encoding,
                               const Dictionary& dictionary, Sentences& notes) {
  std::vector<Theme> themes;
  if (is_builtin(input)) {
    for (const BuiltinTheme& theme : themes_named(input.name))
      themes.push_back(theme_of(theme, dictionary));
    return themes;
  }
  if (!input.rows.empty()) return {theme_of_rows(input, dictionary, notes)};
  Theme& theme = themes.emplace_back(Theme{.name = stem_of(input.name), .file = input.name});
  theme.pairs = pairs_if_any(input, encoding, dictionary, notes);
  if (!theme.pairs.empty()) return themes;
  theme.words = read_words(input, encoding, notes);
  return themes;
}

std::vector<std::string> read_words(const PuzzleInput& input, const std::string& encoding,
                                    Sentences& notes) {
  WordList list;
  const auto only_encoding = [](std::string_view name, std::string_view /*value*/) {
    return name == "encoding" ? option(name) : "";
  };
  if (is_builtin(input)) {
    (void)themes_named(input.name);
    list.add_builtin(input.name);
  } else if (input.rows.empty()) {
    list.read_bytes(input.bytes, input.name, {.encoding = encoding, .speller = only_encoding});
  }
  for (const auto& row : input.rows) {
    for (const std::string& word : row) list.add(word);
  }
  std::vector<std::string> words;
  list.for_each_entry([&](std::string_view word, auto) { words.emplace_back(word); });
  notes.insert(notes.end(), list.notes().begin(), list.notes().end());
  return words;
}

}  // namespace wordladder::detail

std::vector<std::string> wordladder::theme_names() {
  std::vector<std::string> names;
  for (const auto& theme : detail::builtin_themes(detail::all_themes))
    names.emplace_back(theme.name);
  return names;
}
