#include "pack/clue_book.hpp"

#include <algorithm>

#include "dictionary/dictionary_state.hpp"
#include "english/glossary.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::array clue_fields = {
    Field{"word", Field::Shape::word, " words answer answers term entry wort mot palabra "},
    Field{"clue", Field::Shape::text, " clues hint definition meaning question "}};

std::vector<Record> read_clues(const PuzzleInput& input, const std::string& encoding,
                               Sentences& notes) {
  std::vector<Record> good;
  std::vector<Error> faults;
  for (Record& record : records_of(input, encoding, {clue_fields}, notes)) {
    try {
      if (record.fault) throw Error(record.fault->code, record.fault->cause);
      (void)normalize(record[0]);
      refuse_control_characters(record[1]);
      good.push_back(std::move(record));
    } catch (const Error& error) {
      faults.push_back(error.at({input.name, record.line}));
    }
  }
  note_bad_lines(input, faults, !good.empty(), notes);
  if (std::ranges::all_of(good, [](const Record& record) { return record[1].empty(); }))
    throw Error(ErrorCode::empty_list, "no clues found; write a word, a tab and its clue",
                {input.name});
  return good;
}

}  // namespace

ClueBook::ClueBook(const Dictionary& dictionary, const std::vector<PuzzleInput>& inputs,
                   const std::string& encoding, bool must_be_listed, Sentences& notes) {
  for (const PuzzleInput& input : inputs) {
    if (input.name.starts_with("builtin:english")) {
      Editions().add(input.name);  // Refuses an unknown edition.
      english_ = true;
    } else {
      add(dictionary, input, encoding, must_be_listed, notes);
    }
  }
}

void ClueBook::add(const Dictionary& dictionary, const PuzzleInput& input,
                   const std::string& encoding, bool must_be_listed, Sentences& notes) {
  ByWord& by_word = by_letter_rules_[dictionary.options().letters];
  std::map<std::string_view, std::vector<std::string>> skipped;
  for (const Record& row : read_clues(input, encoding, notes)) {
    const std::vector<std::string_view> parts = tokens(row[1]);
    const std::string clue = join(std::vector<std::string>(parts.begin(), parts.end()), " ");
    const auto skip = [&](std::string_view cause) { skipped[cause].push_back(quote(row[0])); };
    if (clue.empty()) {
      skip("a word with no clue");
    } else if (must_be_listed && !dictionary.rarity(row[0])) {
      skip("a word that is not in the word list");
    } else {
      const auto first = by_word.emplace(state_of(dictionary).parse(row[0]).folded(), own_.size());
      own_.emplace_back(row[0], clue);
      if (own_[first.first->second].second != clue) skip("a word's second clue");
    }
  }
  for (const auto& [cause, words] : skipped)
    notes.push_back(placed({input.name}, formatted("skipped {}: {}", cause, some_of(words))));
}

// NOLINTNEXTLINE(misc-no-recursion)
bool ClueBook::is_stale(const Dictionary& dictionary, const std::string& word,
                        std::string_view clue) const {
  if (!state_of(dictionary).is_english() || clue == english_clue(dictionary.spelling(word)) ||
      clue == of(dictionary, word))
    return false;
  for (std::string_view rows = built_in_.empty() ? clues_tsv() : ""; !rows.empty();) {
    const std::string_view row = take_line(rows);
    built_in_.insert(row.substr(row.find('\t') + 1));
  }
  return built_in_.contains(clue);
}

// NOLINTNEXTLINE(misc-no-recursion): is_stale gives it no earlier puzzle.
std::string_view ClueBook::of(const Dictionary& dictionary, const std::string& word,
                              const Puzzle& earlier) const {
  const DictionaryState& state = state_of(dictionary);
  if (!own_.empty()) {
    ByWord& by_word = by_letter_rules_[dictionary.options().letters];
    for (std::size_t at = by_word.empty() ? 0 : own_.size(); at < own_.size(); ++at)
      by_word.emplace(state.parse(own_[at].first).folded(), at);
    const auto found = by_word.find(state.parse(word).folded());
    if (found != by_word.end()) return own_[found->second].second;
  }
  for (std::size_t at = 0;
       earlier.clues.size() == earlier.solution.size() && at < earlier.clues.size(); ++at) {
    if (!trim(earlier.clues[at]).empty() &&
        state.parse(earlier.solution[at]) == state.parse(word) &&
        !is_stale(dictionary, word, earlier.clues[at]))
      return earlier.clues[at];
  }
  return english_ || state.is_english() ? english_clue(dictionary.spelling(word)) : "";
}

}  // namespace wordladder::detail
