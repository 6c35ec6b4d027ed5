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

std::vector<std::string_view> english_clues(std::string_view word,
                                            const ClueBook::Setting& setting) {
  std::vector<std::string_view> suited;
  for (const BuiltinClue& clue : clues_in(row_of(clues_tsv(), word))) {
    if (clue.themes.empty()) suited.push_back(clue.text);
    if (std::ranges::count(tokens(clue.themes), setting.theme) > 0)
      suited.insert(suited.begin(), clue.text);
  }
  // A theme has a clue of its own wherever the first would not do.
  if (setting.is_end && !setting.theme.empty() && !suited.empty()) suited.resize(1);
  return suited;
}

}  // namespace

bool is_blank_clue(std::string_view clue) {
  while (!clue.empty()) {
    const char32_t point = take_point(clue);
    if (point != '.' && point != U'…' && !is_space(point)) return false;
  }
  return true;
}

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
  const std::size_t file = own_.size();
  std::map<std::string_view, std::vector<std::string>> skipped;
  for (const Record& row : read_clues(input, encoding, notes)) {
    const std::vector<std::string_view> parts = tokens(row[1]);
    const std::string clue = join(std::vector<std::string>(parts.begin(), parts.end()), " ");
    const auto skip = [&](std::string_view cause) { skipped[cause].push_back(quote(row[0])); };
    if (is_blank_clue(clue)) {
      skip("a word with no clue");
    } else if (must_be_listed && !dictionary.rarity(row[0])) {
      skip("a word that is not in the word list");
    } else {
      own_.push_back({row[0], clue, file});
    }
  }
  for (const auto& [cause, words] : skipped)
    notes.push_back(placed({input.name}, formatted("skipped {}: {}", cause, some_of(words))));
}

std::vector<const ClueBook::OwnClue*> ClueBook::however_spelled(const Dictionary& dictionary,
                                                                const std::string& word) const {
  if (own_.empty()) return {};
  const DictionaryState& state = state_of(dictionary);
  ByWord& by_word = by_letter_rules_[dictionary.options().letters];
  for (std::size_t at = by_word.size(); at < own_.size(); ++at)
    by_word.emplace(state.parse(own_[at].word).folded(), at);
  std::vector<const OwnClue*> clues;
  const auto [first, last] = by_word.equal_range(state.parse(word).folded());
  for (auto at = first; at != last; ++at) clues.push_back(&own_[at->second]);
  return clues;
}

// From the first file that has the word. One for mudo is not for mudó, if the list has both.
std::vector<std::string_view> ClueBook::own_of(const Dictionary& dictionary,
                                               const std::string& word) const {
  std::vector<const OwnClue*> rows = however_spelled(dictionary, word);
  std::erase_if(rows, [&](const OwnClue* row) {
    return dictionary.rarity(word) && dictionary.spelling(row->word) != dictionary.spelling(word);
  });
  std::vector<std::string_view> clues;
  for (const OwnClue* const row : rows) {
    if (row->file == rows[0]->file) clues.emplace_back(row->text);
  }
  return clues;
}

std::string ClueBook::spelling_of(const Dictionary& dictionary, const std::string& word) const {
  const std::vector<const OwnClue*> rows = however_spelled(dictionary, word);
  return rows.empty() || !own_of(dictionary, word).empty() ? word
                                                           : dictionary.spelling(rows[0]->word);
}

std::string_view ClueBook::other_owner(const Dictionary& dictionary, const std::string& word,
                                       std::string_view clue) const {
  const auto its_own = clues_in(row_of(clues_tsv(), dictionary.spelling(word)));
  if (std::ranges::count(its_own, clue, &BuiltinClue::text) > 0 ||
      std::ranges::count(own_of(dictionary, word), clue) > 0)
    return {};
  for (std::string_view rows = owners_.empty() ? clues_tsv() : ""; !rows.empty();) {
    std::string_view row = take_line(rows);
    const std::string_view owner = take_until(row, '\t');
    for (const BuiltinClue& each : clues_in(row)) owners_.emplace(each.text, owner);
  }
  const auto found = owners_.find(clue);
  return found == owners_.end() ? "" : found->second;
}

// A setter may happen to write another word's clue, such as "Unfriendly" for icy.
bool ClueBook::is_stale(const Dictionary& dictionary, const Puzzle& puzzle,
                        std::size_t rung) const {
  const DictionaryState& state = state_of(dictionary);
  const Ladder& words = puzzle.solution;
  if (!state.is_english() || puzzle.clues.size() != words.size()) return false;
  const std::string_view owner = other_owner(dictionary, words[rung], puzzle.clues[rung]);
  for (std::size_t other = 0; !owner.empty() && other < words.size(); ++other) {
    const bool is_beside = other + 1 == rung || other == rung + 1;
    if ((is_beside && state.moves().is_step(state.parse(owner), state.parse(words[other]))) ||
        (other != rung && !other_owner(dictionary, words[other], puzzle.clues[other]).empty()))
      return true;
  }
  return false;
}

std::vector<std::string_view> ClueBook::of(const Dictionary& dictionary, const std::string& word,
                                           const Puzzle& earlier, const Setting& setting) const {
  if (auto own = own_of(dictionary, word); !own.empty()) return own;
  const DictionaryState& state = state_of(dictionary);
  for (std::size_t at = 0;
       earlier.clues.size() == earlier.solution.size() && at < earlier.clues.size(); ++at) {
    if (!is_blank_clue(earlier.clues[at]) &&
        state.parse(earlier.solution[at]) == state.parse(word) &&
        !is_stale(dictionary, earlier, at))
      return {earlier.clues[at]};
  }
  if (!english_ && !state.is_english()) return {};
  return english_clues(dictionary.spelling(word), setting);
}

}  // namespace wordladder::detail
