#include "pack/rules.hpp"

#include <algorithm>
#include <utility>

#include "dictionary/dictionary_state.hpp"
#include "english/phonics.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t most_searchers = 32;  // Each holds a graph.

bool is_own(const Lexicon& lexicon) {
  return lexicon.editions().empty() || lexicon.entries().size() > 0;
}

std::string name_of_list(const Lexicon& lexicon) {
  std::vector<std::string> names = lexicon.list().names();
  if (!lexicon.editions().empty())
    names.insert(names.begin(), edition_name(lexicon.editions().newest()));
  if (is_own(lexicon) && lexicon.list().names().empty()) names.emplace_back("own words");
  return is_own(lexicon) ? join(names, " + ") : names[0];
}

std::string fingerprint_for(const Puzzle& puzzle, const DictionaryState& state) {
  if (!is_own(*state.lexicon())) return {};
  return state.fingerprint(state.scope_of(state.parse(puzzle.from).size()));
}

std::vector<std::string> in_order(std::vector<std::string> words) {
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return words;
}

Dictionary edition_named(const std::string& name, const Place& place) {
  if (!numbered_edition(name)) {
    throw Error(
        ErrorCode::unsupported,
        formatted("this puzzle was made on {}, which this release lacks; upgrade wordladder",
                  quote(name)),
        place);
  }
  WordList words;
  words.add_builtin(name);
  return Dictionary(std::move(words));
}

}  // namespace

void record_rules(const Dictionary& dictionary, Puzzle& puzzle) {
  const DictionaryState& state = state_of(dictionary);
  puzzle.moves = state.options().moves;
  puzzle.only = state.options().only;
  puzzle.letters = state.options().letters;
  puzzle.taught = state.options().taught;
  puzzle.sounds.clear();
  if (const Sounds* const sounds = state.lexicon()->sounds();
      sounds != nullptr && sounds->are_own()) {
    for (const std::string& word : puzzle.solution)
      puzzle.sounds.push_back(join(dictionary.letters(word), " "));
  }
  std::vector<std::string> avoided = state.options().avoid;
  for (std::string& word : avoided) word = state.parse(word).spelling();
  puzzle.avoid = in_order(std::move(avoided));
  puzzle.list = name_of_list(*state.lexicon());
  puzzle.fingerprint = fingerprint_for(puzzle, state);
}

bool names_list(const Puzzle& puzzle, const Dictionary& dictionary) {
  const DictionaryState& state = state_of(dictionary);
  return puzzle.list == name_of_list(*state.lexicon()) &&
         puzzle.fingerprint == fingerprint_for(puzzle, state);
}

FoldedEnds folded_ends(const Puzzle& puzzle, const Dictionary& dictionary) {
  const DictionaryState& state = state_of(dictionary);
  return std::minmax(state.parse(puzzle.from).folded(), state.parse(puzzle.to).folded());
}

// Empty where the given words serve.
std::string Rulebook::edition_for(const PackRow& row) const {
  const Puzzle& puzzle = row.puzzle;
  if (!state_of(given_).lexicon()->is_default() || !puzzle.fingerprint.empty()) return {};
  // Packs named no list while there was only one.
  if (!puzzle.list.starts_with(builtin_prefix)) return row.has_format ? edition_name(1) : "";
  const bool is_newest =
      puzzle.list == edition_name(newest_edition) || puzzle.list == "builtin:english";
  return is_newest ? "" : puzzle.list;
}

Dictionary Rulebook::dictionary_for(const PackRow& row) const {
  const Puzzle& puzzle = row.puzzle;
  const DictionaryOptions& given = given_.options();
  const std::string edition = edition_for(row);
  DictionaryOptions options = row.lacks_list ? DictionaryOptions() : given;
  options.moves = puzzle.moves;
  options.only = puzzle.only;
  options.letters = puzzle.letters;
  options.taught = row.lacks_list ? "" : puzzle.taught;
  options.avoid.insert(options.avoid.end(), puzzle.avoid.begin(), puzzle.avoid.end());
  options.index = false;  // One pack's checks cannot repay a new index.
  if (row.lacks_list) {
    WordList none;
    for (const auto& [word, sounds] : own_sounds(puzzle)) none.add_sounds(word, sounds);
    return Dictionary(std::move(none), options);
  }
  if (!edition.empty()) return edition_named(edition, row.place).with(options);
  const bool is_as_given = given.moves == options.moves && given.only == options.only &&
                           given.letters == options.letters && given.taught == options.taught &&
                           in_order(given.avoid) == in_order(options.avoid);
  return is_as_given ? given_ : given_.with(options);
}

Searcher& Rulebook::searcher_for(const PackRow& row) {
  const Puzzle& puzzle = row.puzzle;
  std::vector<std::string> key{
      row.lacks_list ? "none" : edition_for(row),
      join(move_names(puzzle.moves), ","),
      std::string(name(puzzle.only)),
      puzzle.letters,
      puzzle.taught,
      row.lacks_list
          ? join(puzzle.sounds, ",") + join(puzzle.sounds.empty() ? Ladder() : puzzle.solution, ",")
          : ""};
  key.insert(key.end(), puzzle.avoid.begin(), puzzle.avoid.end());
  if (const auto known = searchers_.find(key); known != searchers_.end()) return known->second;
  if (searchers_.size() == most_searchers) searchers_.clear();
  return searchers_.try_emplace(key, dictionary_for(row), progress_).first->second;
}

void Rulebook::compare_lists(std::vector<PackRow>& rows, Sentences& notes) {
  std::map<std::string, std::vector<PackRow*>> by_list;
  const std::string* nearest = nullptr;
  for (const PackRow& row : rows) {
    const Puzzle& puzzle = row.puzzle;
    if (row.refusal || (puzzle.fingerprint.empty() && !puzzle.list.starts_with(builtin_prefix)))
      continue;
    by_list[puzzle.list];
    if (nearest == nullptr) nearest = &puzzle.list;
  }
  for (PackRow& row : rows) {
    Puzzle& puzzle = row.puzzle;
    if (row.refusal) continue;
    if (!puzzle.list.empty() && !by_list.contains(puzzle.list))  // It is a setter's own remark.
      puzzle.others.push_back({"list as given", std::exchange(puzzle.list, {})});
    // A row that an editor has added belongs with those around it.
    if (nearest != nullptr && !row.has_format && puzzle.list.empty()) puzzle.list = *nearest;
    if (puzzle.list.empty() && puzzle.fingerprint.empty()) continue;
    by_list[puzzle.list].push_back(&row);
    nearest = &puzzle.list;
  }
  for (const auto& each : by_list) compare_list(each.second, notes);
}

void Rulebook::compare_list(const std::vector<PackRow*>& rows, Sentences& notes) {
  const Lexicon& lexicon = *state_of(given_).lexicon();
  const std::string made_on = rows[0]->puzzle.list;
  const std::string given = name_of_list(lexicon);
  const bool was_own = std::ranges::any_of(
      rows, [](const PackRow* row) { return !row->puzzle.fingerprint.empty(); });
  if (!was_own && (lexicon.is_default() || made_on == given || made_on == "builtin:english"))
    return;

  bool differs = !was_own || !is_own(lexicon);
  std::size_t with_ends = 0;
  for (std::size_t at = 0; at < rows.size() && !lexicon.is_default(); ++at) {
    const Dictionary& dictionary = searcher_for(*rows[at]).dictionary();
    const Puzzle& puzzle = rows[at]->puzzle;
    differs = differs || (!puzzle.fingerprint.empty() &&
                          puzzle.fingerprint != fingerprint_for(puzzle, state_of(dictionary)));
    with_ends += is_listed(dictionary, puzzle.from) && is_listed(dictionary, puzzle.to) ? 1U : 0U;
  }
  if (!differs) return;
  const std::string whence = "this pack was made on " + quote(made_on);
  if (made_on == given || 2 * with_ends >= rows.size()) {
    notes.push_back(placed({rows[0]->place.file},
                           whence + (made_on == given ? ", whose words have changed since"
                                                      : ", and is now held to " + quote(given))));
    return;
  }
  rows[0]->report(PackFault::wrong_list,
                  formatted("{}, so it cannot be checked against {}", whence, quote(given)) +
                      advice({"give that list to " + option("words")}));
  for (PackRow* const row : rows) row->lacks_list = true;
}

}  // namespace wordladder::detail
