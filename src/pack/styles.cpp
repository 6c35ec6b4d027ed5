#include "pack/styles.hpp"

#include <algorithm>
#include <set>
#include <wordladder/fill.hpp>

#include "dictionary/tact.hpp"
#include "pack/keys.hpp"
#include "pack/layers.hpp"
#include "search/rungs.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

class Patterns;
// How many ladders fit: 0, 1, or 2 for any more.
using FitCount = std::function<unsigned(const Patterns& patterns)>;

// The patterns of a ladder, whose letters can be hidden one by one.
class Patterns {
 public:
  struct Box {
    std::size_t rung;
    std::size_t position;
  };

  Patterns(const Ladder& rungs, const LetterRules* rules) {
    for (const std::string& rung : rungs) {
      const Word& word = words_.emplace_back(rung, rules);
      std::vector<bool>& shown = shown_.emplace_back();
      for (std::size_t i = 0; i < word.size(); ++i) shown.push_back(!is_wildcard(word[i]));
    }
  }

  [[nodiscard]] bool fits(std::size_t rung, const Word& word) const {
    if (word.size() != words_[rung].size()) return false;
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (shown_[rung][i] && !fits_letter(shown_part(words_[rung][i]), word[i])) return false;
    }
    return true;
  }

  // Between the ends.
  [[nodiscard]] std::vector<Box> given_letters() const {
    std::vector<Box> boxes;
    for (std::size_t rung = 1; rung + 1 < words_.size(); ++rung) {
      for (std::size_t i = 0; i < shown_[rung].size(); ++i) {
        if (shown_[rung][i]) boxes.push_back({rung, i});
      }
    }
    return boxes;
  }

  // Hides a letter, unless a second ladder would then fit.
  bool spare(Box box, const FitCount& count) {
    shown_[box.rung][box.position] = false;
    const bool needed = count(*this) > 1;
    shown_[box.rung][box.position] = needed;
    return !needed;
  }

  [[nodiscard]] Ladder rungs() const {
    Ladder all(words_.size());
    for (std::size_t rung = 1; rung + 1 < all.size(); ++rung) {
      std::vector<std::string> tiles = words_[rung].tiles();
      for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = shown_[rung][i] ? tiles[i] : ".";
      all[rung] = join(tiles, has_sound(words_[0].folded()) ? "-" : "");
    }
    all.front() = words_.front().spelling();
    all.back() = words_.back().spelling();
    return all;
  }

 private:
  // A box shows a spelling, but not which of its sounds it has.
  static Letter shown_part(Letter letter) {
    return spelling_in(letter).empty() ? letter : spelling_in(letter);
  }

  std::vector<Word> words_;
  std::vector<std::vector<bool>> shown_;
};

// The shortest ladders are at hand. A chain's rivals must be searched for.
FitCount fit_count(const Dictionary& dictionary, const ShortestLadders& ladders,
                   std::size_t words) {
  if (words == ladders.best().length()) {
    return [layers = Layers(state_of(dictionary), ladders)](const Patterns& patterns) {
      return layers.count(
          [&](std::size_t rung, const Word& word) { return patterns.fits(rung, word); });
    };
  }
  if (words > most_chain_steps + 1) {
    throw Error(ErrorCode::limit, formatted("a chain with given letters may have at most {} steps",
                                            most_chain_steps));
  }
  return [&dictionary](const Patterns& patterns) {
    LadderRange fitting = fill_all(dictionary, patterns.rungs());
    unsigned count = 0;
    while (count < 2 && fitting.next() != nullptr) ++count;
    return count;
  };
}

std::vector<std::u32string> folded_words(std::span<const std::string> words,
                                         const LetterRules* rules) {
  std::vector<std::u32string> all;
  for (const std::string& word : words) all.push_back(Word(word, rules).folded());
  return all;
}

std::string count_fault(const Puzzle& puzzle, const Ladder& items, std::string_view noun) {
  if (items.size() == puzzle.solution.size()) return {};
  return formatted("the solution has {}, but there {} {}", counted(puzzle.solution.size(), "word"),
                   items.size() == 1 ? "is" : "are", counted(items.size(), noun));
}

std::string clues_fault(const Puzzle& puzzle) {
  if (std::string fault = count_fault(puzzle, puzzle.clues, "clue"); !fault.empty()) return fault;
  for (std::size_t rung = 0; style_of(puzzle) != Style::changes && rung < puzzle.clues.size();
       ++rung) {
    if (trim(puzzle.clues[rung]).empty()) {
      return formatted("{} has no clue", quote(puzzle.solution[rung])) +
             advice({"write one", "give " + option("clues") + " a file that has one"});
    }
  }
  return {};
}

std::string scrambled_fault(const Puzzle& puzzle, const LetterRules* rules) {
  const std::size_t between = std::max<std::size_t>(puzzle.solution.size(), 2) - 2;
  const auto ordered = folded_words(std::span(puzzle.solution).subspan(1, between), rules);
  const auto words = folded_words(puzzle.scrambled, rules);
  if (!std::ranges::is_permutation(words, ordered))
    return "the scrambled words are not those between the ends of the solution";
  return words == ordered ? "the scrambled words are in order" : "";
}

std::string rungs_fault(const Puzzle& puzzle, const LetterRules* rules) {
  if (std::string fault = count_fault(puzzle, puzzle.rungs, "rung"); !fault.empty()) return fault;
  const Patterns patterns(puzzle.rungs, rules);
  for (std::size_t rung = 0; rung < puzzle.rungs.size(); ++rung) {
    const Word word(puzzle.solution[rung], rules);
    const bool is_end = rung == 0 || rung + 1 == puzzle.rungs.size();
    if (is_end ? word == Word(puzzle.rungs[rung], rules) : patterns.fits(rung, word)) continue;
    return formatted("rung {}, {}, does not {}", rung + 1, quote(puzzle.rungs[rung]),
                     is_end ? "spell " + quote(puzzle.solution[rung]) : "fit the solution");
  }
  return {};
}

// Patterns that only `solution` fits, with no letter to spare. Where none is needed, one is given.
Ladder reveal(const Dictionary& dictionary, const ShortestLadders& ladders, const Ladder& solution,
              Random& random) {
  const FitCount count = fit_count(dictionary, ladders, solution.size());
  Patterns patterns(solution, state_of(dictionary).lexicon()->rules());
  std::vector<Patterns::Box> boxes = patterns.given_letters();
  random.shuffle(boxes);
  // A letter that is needed now is still needed once others are hidden, so one pass is enough.
  std::size_t left = boxes.size();
  for (const Patterns::Box box : boxes) {
    if (left > 1 && patterns.spare(box, count)) --left;
  }
  return patterns.rungs();
}

// None if a step is no move.
std::vector<std::string> changes_in(const Ladder& solution, const DictionaryState& dictionary) {
  std::vector<std::string> changes;
  for (std::size_t rung = 1; rung < solution.size(); ++rung) {
    const Word before = dictionary.parse(solution[rung - 1]);
    const Word word = dictionary.parse(solution[rung]);
    if (!dictionary.moves().is_step(before, word)) return {};
    changes.push_back(dictionary.moves().change(before, word).on_sheet);
  }
  return changes;
}

Ladder shuffled_rungs(const Ladder& solution, Random& random) {
  const Ladder ordered(solution.begin() + 1, solution.end() - 1);
  Ladder words = ordered;
  if (std::set(words.begin(), words.end()).size() < words.size()) return {};
  // Upside down is in order too, but two words have no other.
  while (words == ordered ||
         (words.size() > 2 && std::equal(words.begin(), words.end(), ordered.rbegin()))) {
    random.shuffle(words);
  }
  return words;
}

}  // namespace

void refuse_needless_clues(const std::vector<PuzzleInput>& clues, Style style) {
  if (clues.empty() || shows_clues(style)) return;
  throw Error(ErrorCode::bad_argument,
              formatted("{} needs {}, {} or {}", option("clues"), option("style", "clued"),
                        option("style", "scramble"), option("style", "changes")));
}

void add_clues(Puzzle& puzzle, const StyleSources& from) {
  if (!shows_clues(puzzle.style)) return;
  const Ladder& solution = puzzle.solution;
  // A beginner is better served by the plainest clue again than by a new one.
  const Ledger blank;
  const Ledger& ledger = puzzle.style == Style::changes ? blank : from.ledger;
  if (puzzle.clues.empty()) puzzle.clues.resize(solution.size());
  for (std::size_t at = 0; puzzle.clues.size() == solution.size() && at < solution.size(); ++at) {
    if (!is_blank_clue(puzzle.clues[at])) continue;
    const ClueBook::Setting setting{puzzle.theme, at == 0 || at + 1 == solution.size()};
    const auto choices = from.clues.of(from.dictionary, solution[at], from.earlier, setting);
    puzzle.clues[at] = ledger.best_clue(choices, solution, at);
  }
}

void add_style(Puzzle& puzzle, const StyleSources& from, Random& random) {
  const Ladder& solution = puzzle.solution;
  add_clues(puzzle, from);
  if (puzzle.style == Style::changes) {
    if (puzzle.changes.empty()) puzzle.changes = changes_in(solution, state_of(from.dictionary));
    if (std::ranges::all_of(puzzle.clues, &std::string::empty)) puzzle.clues.clear();
  }
  if (puzzle.style == Style::scramble && puzzle.scrambled.empty() &&
      solution.size() > least_scrambled_steps)
    puzzle.scrambled = shuffled_rungs(solution, random);
  if (puzzle.style == Style::reveal && puzzle.rungs.empty() && from.ladders != nullptr)
    puzzle.rungs = reveal(from.dictionary, *from.ladders, solution, random);
}

Ladder implied_solution(const Puzzle& puzzle, const Dictionary& dictionary, const ClueBook& clues,
                        const ShortestLadders& ladders) {
  const DictionaryState& state = state_of(dictionary);
  const Patterns patterns(puzzle.rungs, state.lexicon()->rules());
  const auto given = folded_words(puzzle.scrambled, state.lexicon()->rules());
  const bool needs_clues = has_clues(puzzle.style) && puzzle.clues.empty();
  const auto cost = [&](std::size_t rung, const Word& word) -> std::optional<std::uint64_t> {
    if (rung < puzzle.rungs.size() && !patterns.fits(rung, word)) return {};
    if (!given.empty() && std::ranges::count(given, word.folded()) == 0) return {};
    if (needs_clues && clues.of(dictionary, clues.spelling_of(dictionary, word.spelling())).empty())
      return {};
    Grade grade = state.grade_of(word).value_or(Grade());
    grade.offensive = is_unfit(flavour_of(state, word.spelling()));
    return grade.penalty();
  };
  const Ladder& best = ladders.best().ladder;
  if (puzzle.rungs.empty() && given.empty() && !needs_clues && !has_unfit_rung(state, best))
    return best;
  Ladder suited = Layers(state, ladders).cheapest(cost);
  for (std::size_t rung = 1; needs_clues && rung + 1 < suited.size(); ++rung)
    suited[rung] = clues.spelling_of(dictionary, suited[rung]);
  return suited.empty() ? best : suited;
}

std::string ends_fault(const Puzzle& puzzle, const DictionaryState& dictionary) {
  const Ladder& words = puzzle.solution;
  if (!words.empty() && dictionary.parse(words.front()) == dictionary.parse(puzzle.from) &&
      dictionary.parse(words.back()) == dictionary.parse(puzzle.to)) {
    return {};
  }
  return formatted("the solution does not go from {} to {}", quote(puzzle.from), quote(puzzle.to));
}

std::map<PackFault, std::string> style_faults(const Puzzle& puzzle,
                                              const DictionaryState& dictionary) {
  const LetterRules* const rules = dictionary.lexicon()->rules();
  std::map<PackFault, std::string> faults;
  if (!puzzle.rungs.empty()) faults[PackFault::bad_rungs] = rungs_fault(puzzle, rules);
  if (!puzzle.clues.empty()) faults[PackFault::bad_clues] = clues_fault(puzzle);
  if (!puzzle.scrambled.empty()) faults[PackFault::bad_scramble] = scrambled_fault(puzzle, rules);
  if (puzzle.style == Style::reveal && puzzle.rungs.empty())
    faults[PackFault::bad_rungs] = "there are no rungs, and none can be found for this solution";
  if (puzzle.style == Style::scramble && puzzle.scrambled.empty())
    faults[PackFault::bad_scramble] = "the solution has too few words to scramble";
  if (style_of(puzzle) == Style::changes && !puzzle.changes.empty() &&
      puzzle.changes != changes_in(puzzle.solution, dictionary))
    faults[PackFault::bad_rungs] = "its changes are not those of its solution; clear them";
  std::erase_if(faults, [](const auto& fault) { return fault.second.empty(); });
  return faults;
}

std::string reveal_fault(const Dictionary& dictionary, const ShortestLadders& ladders,
                         const Ladder& rungs) {
  const FitCount count = fit_count(dictionary, ladders, rungs.size());
  Patterns patterns(rungs, state_of(dictionary).lexicon()->rules());
  if (const unsigned fitting = count(patterns); fitting != 1)
    return fitting == 0 ? "no ladder fits the rungs" : "more than one ladder fits the rungs";
  const std::vector<Patterns::Box> given = patterns.given_letters();
  for (const Patterns::Box box : given) {
    if (given.size() > 1 && patterns.spare(box, count))
      return formatted("letter {} of rung {} can be spared", box.position + 1, box.rung + 1);
  }
  return {};
}

}  // namespace wordladder::detail
