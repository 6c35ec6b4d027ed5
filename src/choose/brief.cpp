#include "choose/brief.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "pack/rules.hpp"
#include "pack/styles.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

bool is_clued(const PackRow& row) { return !row.puzzle.clues.empty(); }

void require(bool holds, const std::string& cause) {
  if (!holds) throw Error(ErrorCode::bad_argument, cause);
}

void forbid(bool given, std::string_view one, std::string_view other) {
  require(!given, formatted("{} cannot be used with {}", option(one), option(other)));
}

}  // namespace

Brief::Brief(const Dictionary& words, const GenerateOptions& given)
    : dictionary(words),
      state(state_of(words)),
      options(given),
      min_par(std::max(given.min_par, given.style == Style::scramble ? least_scrambled_steps : 0)),
      min_steps(given.chain == 0 && given.practice ? 2 : given.chain),
      max_steps(given.chain == 0 && given.practice ? 4 : std::max(given.chain, given.max_chain)),
      clues(words, given.clues, given.encoding, true, notes) {
  check_options();
  check_chain_options();
  if (min_steps > 0 && options.style == Style::scramble)
    min_steps = std::max(min_steps, least_scrambled_steps);
  if (options.practice) read_practice(*options.practice);
  for (const PuzzleInput& input : options.exclude) {
    std::ranges::move(read_pairs(input, options.encoding, Keys::ends, dictionary, notes),
                      std::back_inserter(excluded));
    note_shown(input);
  }
  forbid(options.practice && !excluded.empty(), "practice", "exclude");
  for (const PuzzleInput& input : options.themes) {
    std::ranges::move(read_themes(input, options.encoding, dictionary, notes),
                      std::back_inserter(themes));
  }
  if (options.pairs) {
    read_own_pairs(*options.pairs);
  } else if (!options.from.empty() && !options.to.empty()) {
    Puzzle& pair = pairs.emplace_back(PackRow{blank_under(dictionary.options())}).puzzle;
    pair.from = options.from;
    pair.to = options.to;
  } else {
    anchor = options.from + options.to;
  }

  require(!has_clues(options.style) || state.is_english() || clues.are_given() ||
              std::ranges::any_of(pairs, is_clued),
          "this list has no clues" +
              advice({formatted("give {} a file", option("clues")),
                      "for English give " + option("clues", "builtin:english")}));
  for (Theme& theme : themes) drop_unusable(theme);
  if (!anchor.empty()) check_anchor();
  choose_lengths();
  if (!dictionary.options().letters.empty()) note_spellings();
}

void Brief::note_spellings() {
  const auto note = [&](const std::string& word) {
    spellings_.emplace(state.parse(word).folded(), word);
  };
  if (!anchor.empty()) note(anchor);
  std::ranges::for_each(practice, note);
  for (const Theme& theme : themes) {
    std::ranges::for_each(theme.words, note);
    for (const PackRow& row : theme.pairs) {
      note(row.puzzle.from);
      note(row.puzzle.to);
    }
  }
}

std::string Brief::spelling(const std::string& word, const Dictionary& words) const {
  if (words.options().letters.empty()) return word;
  const auto written = spellings_.find(state_of(words).parse(word).folded());
  return written == spellings_.end() ? clues.spelling_of(words, word)
                                     : words.spelling(written->second);
}

void Brief::check_options() const {
  require(options.count > 0, option("count") + " must be at least 1");
  require(options.min_par > 0 && options.min_par <= options.max_par,
          option("par") + " must be a number from 1 up, or a rising range of such numbers");
  require(min_par <= options.max_par,
          formatted("{} needs a {} of {} or more", option("style", "scramble"), option("par"),
                    min_par));
  require(!options.max_length || options.length.value_or(SIZE_MAX) <= *options.max_length,
          option("length") + " must be a number, or a rising range of numbers");
  require(options.start_date.empty() || parse_date(options.start_date),
          formatted("{} {} is not a date written YYYY-MM-DD", option("start_date"),
                    quote(options.start_date)));
  refuse_needless_clues(options.clues, options.style);
  require(options.themes.empty() || options.from.empty() || options.to.empty(),
          formatted("{} cannot be used with both {} and {}", option("theme"), option("from"),
                    option("to")));
  if (!options.pairs) return;
  forbid(!options.from.empty(), "pairs", "from");
  forbid(!options.to.empty(), "pairs", "to");
  forbid(!options.themes.empty(), "pairs", "theme");
}

void Brief::check_chain_options() const {
  require(max_steps <= most_chain_steps &&
              (options.max_chain == 0 || options.chain <= options.max_chain) &&
              (options.chain > 0 || options.max_chain == 0),
          formatted("{} must be a number from 1 to {}, or a rising range of such numbers",
                    option("chain"), most_chain_steps));
  require(options.focus.empty() || options.chain > 0,
          formatted("{} needs {}", option("focus"), option("chain")));
  if (!options.pairs) (void)focus_under(state);
  if (max_steps == 0) return;
  require(options.style != Style::scramble || max_steps >= least_scrambled_steps,
          formatted("{} needs a {} of {} or more", option("style", "scramble"), option("chain"),
                    least_scrambled_steps));
  forbid(options.unique, options.practice ? "practice" : "chain", "unique");
  if (!options.practice) return;
  forbid(options.pairs.has_value(), "practice", "pairs");
  forbid(!options.themes.empty(), "practice", "theme");
  forbid(!options.from.empty(), "practice", "from");
  forbid(!options.to.empty(), "practice", "to");
  forbid(options.length.has_value(), "practice", "length");
}

std::vector<std::u32string> Brief::focus_under(const DictionaryState& rules) const {
  if (options.focus.empty()) return {};
  require(rules.lexicon()->sounds() != nullptr,
          formatted("{} needs {} or {}", option("focus"), option("letters", "sounds"),
                    option("taught")));
  std::vector<std::u32string> focus =
      rules.lexicon()->sounds()->letters_named(options.focus, "focus", false);
  const auto is_taught = [&](Letter letter) { return rules.lexicon()->rules()->is_taught(letter); };
  require(std::ranges::any_of(focus, is_taught),
          formatted("{} {} is not taught; add it to {}", option("focus"), quote(options.focus),
                    option("taught")));
  return focus;
}

void Brief::note_shown(const PuzzleInput& pack) try {
  Sentences said_already;
  if (is_builtin(pack)) return;
  for (const PackRow& row :
       read_pack(pack, options.encoding, Keys::all, dictionary.options(), said_already))
    shown.note(row.puzzle);
} catch (const Error&) {  // NOLINT(bugprone-empty-catch): its ends are all that must be read.
}

void Brief::read_practice(const PuzzleInput& input) {
  Theme words{.name = {}, .words = read_words(input, options.encoding, notes), .file = input.name};
  drop_unusable(words, true);
  std::set<std::string> seen;
  for (const std::string& word : words.words) {
    if (seen.insert(dictionary.spelling(word)).second)
      practice.push_back(dictionary.spelling(word));
  }
}

void Brief::check_anchor() const {
  const Word word = state.parse(anchor);
  state.refuse_avoided_end(word);
  const std::string_view fault =
      dictionary.rarity(anchor) ? style_fault(anchor) : state.absence_of(word);
  require(fault.empty(), formatted("{} {} {}", option(anchor_option()), quote(anchor), fault));
}

// Each keeps its own rules, but for those that the setter now gives.
void Brief::read_own_pairs(const PuzzleInput& input) {
  pairs = read_pairs(input, options.encoding, Keys::all, dictionary, notes);
  if (pairs.empty()) throw Error(ErrorCode::empty_list, "no pairs found", {input.name});
  const DictionaryOptions& given = dictionary.options();
  for (PackRow& row : pairs) {
    if (given.moves_are_chosen || given.moves != Moves()) row.puzzle.moves = given.moves;
    if (given.only != Only::any) row.puzzle.only = given.only;
    if (!given.letters.empty()) row.puzzle.letters = given.letters;
    if (!given.taught.empty() || !is_by_sound(row.puzzle.letters)) row.puzzle.taught = given.taught;
  }
  if (!shows_clues(options.style) && std::ranges::any_of(pairs, is_clued)) {
    notes.push_back(
        placed({input.name}, "its clues are left out in this style" +
                                 advice({"to keep them give " + option("style", "clued")})));
  }
  Rulebook(dictionary).compare_lists(pairs, notes);
  const auto stranded = std::ranges::find_if(pairs, &PackRow::lacks_list);
  if (stranded != pairs.end())
    throw Error(ErrorCode::bad_argument, stranded->problems.back().message, stranded->place);
}

void Brief::drop_unusable(Theme& theme, bool names_all) {
  std::map<std::string_view, std::vector<std::string>> dropped;
  const auto is_unusable = [&](const std::string& word) {
    std::string_view fault =
        dictionary.contains(word) ? style_fault(word) : state.absence_of(state.parse(word));
    if (fault.empty() && dictionary.is_offensive(word)) fault = "is offensive";
    if (!fault.empty()) dropped[fault].push_back(quote(word));
    return !fault.empty();
  };
  std::erase_if(theme.words, is_unusable);
  std::erase_if(theme.pairs, [&](const PackRow& row) {
    return is_unusable(row.puzzle.from) || is_unusable(row.puzzle.to);
  });
  if (theme.file.empty()) return;
  for (const auto& [fault, words] : dropped)
    notes.push_back(
        placed({theme.file}, formatted("left out what {}: {}", fault,
                                       names_all ? listed(words, "and") : some_of(words))));
}

void Brief::choose_lengths() {
  std::set<std::size_t> chosen;
  if (options.length) {
    const std::size_t most = options.max_length.value_or(*options.length);
    for (const std::size_t length : {*options.length, most}) require_word_length(length);
    for (std::size_t length = *options.length; length <= most; ++length) chosen.insert(length);
  }
  if (!anchor.empty()) {
    const std::size_t length = state.parse(anchor).size();
    const bool others_serve = options.length && state.moves().changes_length();
    require(!options.length || others_serve || chosen.contains(length),
            formatted("{} {} has {}, which is not the {}", option(anchor_option()), quote(anchor),
                      counted(length, state.moves().unit()), option("length")));
    if (!others_serve) chosen = {length};
  } else if (!options.length && pairs.empty()) {
    for (const Theme& theme : themes) {
      for (const std::string& word : theme.words) chosen.insert(state.parse(word).size());
      for (const PackRow& row : theme.pairs) chosen.insert(state.parse(row.puzzle.from).size());
    }
    if (chosen.empty()) chosen = {state.lexicon()->sounds() == nullptr ? 4U : 3U};
  }
  lengths.assign(chosen.begin(), chosen.end());
}

std::string_view Brief::style_fault(const std::string& word, const Dictionary& words,
                                    const Puzzle& own) const {
  if (has_clues(options.style)) return clues.of(words, word, own).empty() ? "has no clue" : "";
  const bool has_blank =
      options.style == Style::reveal && word.find_first_of("?.") != std::string::npos;
  return has_blank ? "holds a sign that marks a blank" : "";
}

}  // namespace wordladder::detail
