#include "puzzle/brief.hpp"

#include <algorithm>
#include <set>

#include "english/glossary.hpp"
#include "read/dates.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t least_scrambled_par = 3;  // Fewer words have only one order.

void require(bool holds, const std::string& cause) {
  if (!holds) throw Error(ErrorCode::bad_argument, cause);
}

// A few of many, for a note.
std::string some_of(std::vector<std::string> items) {
  constexpr std::size_t shown = 12;
  if (items.size() > shown + 1) {
    items[shown] = formatted("{} more", items.size() - shown);
    items.resize(shown + 1);
  }
  return listed(items, "and");
}

}  // namespace

Brief::Brief(const Dictionary& words, const GenerateOptions& given)
    : dictionary(words),
      state(state_of(words)),
      options(given),
      min_par(std::max(given.min_par, given.style == Style::scramble ? least_scrambled_par : 0)),
      english_clues_(state.is_english()) {
  check_options();
  for (const PuzzleInput& input : options.clues) add_clues(input);
  require(!needs_clues() || english_clues_ || !own_clues_.empty(),
          "this list has no clues" +
              advice({formatted("give {} a file", option("clues")),
                      "for English give " + option("clues", "builtin:english")}));
  for (const PuzzleInput& input : options.exclude) {
    for (Couple& pair : read_ends(input, options.encoding, notes))
      excluded.push_back(std::move(pair));
  }
  for (const PuzzleInput& input : options.themes) {
    for (Theme& theme : read_themes(input, options.encoding, dictionary, notes)) {
      drop_unusable(themes.emplace_back(std::move(theme)));
    }
  }
  if (options.pairs) {
    pairs = read_pairs(*options.pairs, options.encoding, notes);
    if (pairs.empty()) throw Error(ErrorCode::empty_list, "no pairs found", {options.pairs->name});
  } else if (!options.from.empty() && !options.to.empty()) {
    pairs.push_back({options.from, options.to});
  } else if (anchor = options.from + options.to; !anchor.empty()) {
    check_anchor();
  }
  choose_lengths();
}

void Brief::check_options() const {
  const auto forbid = [](bool given, std::string_view one, std::string_view other) {
    require(!given, formatted("{} cannot be used with {}", option(one), option(other)));
  };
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
  require(!options.ramp || !options.start_date.empty(),
          formatted("{} needs {}", option("ramp"), option("start_date")));
  require(options.clues.empty() || needs_clues(),
          formatted("{} needs {} or {}", option("clues"), option("style", "clued"),
                    option("style", "scramble")));
  require(options.themes.empty() || options.from.empty() || options.to.empty(),
          formatted("{} cannot be used with both {} and {}", option("theme"), option("from"),
                    option("to")));
  if (!options.pairs) return;
  forbid(!options.from.empty(), "pairs", "from");
  forbid(!options.to.empty(), "pairs", "to");
  forbid(!options.themes.empty(), "pairs", "theme");
  forbid(options.ramp, "pairs", "ramp");
}

void Brief::check_anchor() const {
  const Word word = state.parse(anchor);
  state.refuse_avoided_end(word);
  const std::string_view fault =
      dictionary.contains(anchor) ? style_fault(anchor) : state.absence_of(word);
  require(fault.empty(), formatted("{} {} {}", option(anchor_option()), quote(anchor), fault));
}

void Brief::add_clues(const PuzzleInput& input) {
  if (input.name.starts_with("builtin:english")) {
    Editions().add(input.name);  // Refuses an unknown edition.
    english_clues_ = true;
    return;
  }
  const std::vector<Couple> rows = read_clues(input, options.encoding, notes);
  std::map<std::string_view, std::vector<std::string>> skipped;
  for (const Couple& row : rows) {
    const std::vector<std::string_view> parts = tokens(row.second);
    const std::string clue = join(std::vector<std::string>(parts.begin(), parts.end()), " ");
    const auto skip = [&](std::string_view cause) { skipped[cause].push_back(quote(row.first)); };
    if (clue.empty()) {
      skip("a word with no clue");
    } else if (!dictionary.rarity(row.first)) {
      skip("a word that is not in the word list");
    } else if (own_clues_.emplace(state.parse(row.first).folded(), clue).first->second != clue) {
      skip("a word's second clue");
    }
  }
  if (std::ranges::all_of(rows, &std::string::empty, &Couple::second))
    throw Error(ErrorCode::empty_list, "no clues found; write a word, a tab and its clue",
                {input.name});
  for (const auto& [cause, words] : skipped)
    notes.push_back(placed({input.name}, formatted("skipped {}: {}", cause, some_of(words))));
}

void Brief::drop_unusable(Theme& theme) {
  std::map<std::string_view, std::vector<std::string>> dropped;
  const auto is_unusable = [&](const std::string& word) {
    std::string_view fault =
        dictionary.contains(word) ? style_fault(word) : state.absence_of(state.parse(word));
    if (fault.empty() && dictionary.is_offensive(word)) fault = "is offensive";
    if (!fault.empty()) dropped[fault].push_back(quote(word));
    return !fault.empty();
  };
  std::erase_if(theme.words, is_unusable);
  std::erase_if(theme.pairs, [&](const Couple& pair) {
    return is_unusable(pair.first) || is_unusable(pair.second);
  });
  if (theme.file.empty()) return;
  for (const auto& [fault, words] : dropped)
    notes.push_back(placed({theme.file}, formatted("left out what {}: {}", fault, some_of(words))));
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
                      counted(length, "letter"), option("length")));
    if (!others_serve) chosen = {length};
  } else if (!options.length && pairs.empty()) {
    for (const Theme& theme : themes) {
      for (const std::string& word : theme.words) chosen.insert(state.parse(word).size());
      for (const Couple& pair : theme.pairs) chosen.insert(state.parse(pair.first).size());
    }
    if (chosen.empty()) chosen = {4};
  }
  lengths.assign(chosen.begin(), chosen.end());
}

std::string_view Brief::clue(const std::string& word) const {
  if (!own_clues_.empty()) {
    const auto found = own_clues_.find(state.parse(word).folded());
    if (found != own_clues_.end()) return found->second;
  }
  return english_clues_ ? english_clue(word) : "";
}

std::string_view Brief::style_fault(const std::string& word) const {
  if (needs_clues()) return clue(dictionary.spelling(word)).empty() ? "has no clue" : "";
  const bool has_blank =
      options.style == Style::reveal && word.find_first_of("?.") != std::string::npos;
  return has_blank ? "holds a sign that marks a blank" : "";
}

}  // namespace wordladder::detail
