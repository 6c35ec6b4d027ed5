// Each style and option of generate, and order, against brute force.

#include <algorithm>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

using EndPair = std::pair<std::string, std::string>;
using Rows = std::vector<Strings>;

// What a setter asks of one scenario, and what brute force makes of it.
class Commission {
 public:
  explicit Commission(Scenario& scenario)
      : scenario_(scenario),
        words_(scenario.oracle().words().begin(), scenario.oracle().words().end()) {
    options = {.min_par = 1 + scenario.below(2),
               .max_par = 5,
               .count = 999,
               .seed = scenario.below(99),
               .unique = scenario.below(4) == 0,
               .reuse_ends = scenario.below(2) == 0,
               .style = static_cast<Style>(scenario.below(4))};
    options.length = decode(listed_word()).size();
    options.max_length = *options.length + scenario.below(2);
    if (options.style == Style::clued || options.style == Style::scramble) {
      Rows& rows = options.clues.emplace_back(PuzzleInput{"clues"}).rows;
      for (const std::string& word : words_) {
        if (!rows.empty() && scenario.below(8) == 0) {
          unclued_.insert(word);
        } else {
          rows.push_back({word, "a | <" + word + ">"});
        }
      }
    }
    Rows& excluded = options.exclude.emplace_back(PuzzleInput{"last"}).rows;
    for (std::size_t left = scenario.below(3); left > 0; --left)
      excluded.push_back({listed_word(), listed_word()});
  }

  std::string listed_word() { return words_[scenario_.below(words_.size())]; }

  void add_theme(const std::string& name, std::size_t width) {
    Rows& rows = options.themes.emplace_back(PuzzleInput{name}).rows;
    for (int row = 0; row < 10; ++row) {
      rows.push_back({listed_word()});
      if (width == 2) rows.back().push_back(listed_word());
    }
  }

  [[nodiscard]] static bool is_of_theme(const PuzzleInput& theme, const EndPair& ends) {
    const auto has = [&](const Strings& row) { return std::ranges::count(theme.rows, row) > 0; };
    return has({ends.first, ends.second}) || has({ends.second, ends.first}) ||
           (has({ends.first}) && has({ends.second}));
  }

  [[nodiscard]] bool is_excluded(const EndPair& ends) const {
    return std::ranges::any_of(options.exclude[0].rows, [&](const Strings& row) {
      const auto is_in = [&](const std::string& end) {
        return std::ranges::count(row, end) > 0 && (options.reuse_ends || end != options.from);
      };
      return options.reuse_ends ? is_in(ends.first) && is_in(ends.second)
                                : is_in(ends.first) || is_in(ends.second);
    });
  }

  [[nodiscard]] bool is_solution(const Ladder& ladder) const {
    return std::ranges::none_of(ladder,
                                [&](const auto& word) { return unclued_.contains(word); }) &&
           std::all_of(ladder.begin() + 1, ladder.end() - 1,
                       [&](const std::string& word) { return scenario_.is_common(word); });
  }

  [[nodiscard]] bool is_fair(const EndPair& ends) const {
    const auto has_length = [&](const std::string& end) {
      return decode(end).size() >= options.length && decode(end).size() <= options.max_length;
    };
    if (ends.first == ends.second || is_excluded(ends)) return false;
    if (!has_length(ends.second) || (options.from.empty() && !has_length(ends.first))) return false;
    const std::vector<Ladder> all = scenario_.oracle().shortest(ends.first, ends.second);
    const std::size_t least = options.style == Style::scramble ? 3 : options.min_par;
    return !all.empty() && all[0].size() > least && all[0].size() <= options.max_par + 1 &&
           (!options.unique || all.size() == 1) &&
           std::ranges::any_of(all, [&](const Ladder& ladder) { return is_solution(ladder); });
  }

  // The pairs that the generator may choose, each with its lesser end or `from` first.
  [[nodiscard]] std::set<EndPair> choices() const {
    std::set<EndPair> all;
    for (const std::string& a : options.from.empty() ? words_ : Strings{options.from}) {
      for (const std::string& b : words_) {
        const auto holds = [&](const PuzzleInput& theme) { return is_of_theme(theme, {a, b}); };
        const bool anchored = !options.from.empty();
        const bool allowed = options.themes.empty()
                                 ? (anchored || scenario_.is_common(a)) && scenario_.is_common(b)
                                 : std::ranges::any_of(options.themes, holds);
        const bool matched = anchored || (a < b && decode(a).size() == decode(b).size());
        if (allowed && matched && is_fair({a, b})) all.emplace(a, b);
      }
    }
    return all;
  }

  void expect_sound(const Pack& pack) const {
    for (const Puzzle& puzzle : pack.puzzles) {
      const std::vector<Ladder> all = scenario_.oracle().shortest(puzzle.from, puzzle.to);
      ASSERT_EQ(std::ranges::count(all, puzzle.solution), 1);
      EXPECT_TRUE(is_solution(puzzle.solution));
      expect_rungs(puzzle, all);
      Strings clues;
      for (const std::string& word : puzzle.solution) clues.push_back("a | <" + word + ">");
      EXPECT_EQ(puzzle.clues, options.clues.empty() ? Strings() : clues);
      const Ladder between(puzzle.solution.begin() + 1, puzzle.solution.end() - 1);
      const bool scrambled =
          puzzle.scrambled != between && std::ranges::is_permutation(puzzle.scrambled, between);
      EXPECT_EQ(scrambled, options.style == Style::scramble);
    }
    for (const PackFormat format : {PackFormat::jsonl, PackFormat::csv}) {
      if (pack.puzzles.empty()) break;
      const std::string text = pack_text(pack.puzzles, format);
      for (const PackProblem& problem : audit(scenario_.dictionary(), text).problems)
        ADD_FAILURE() << problem.message;
      EXPECT_EQ(pack_text(read_puzzles(Dictionary(WordList()), text)), pack_text(pack.puzzles));
    }
  }

  GenerateOptions options;

 private:
  void expect_rungs(const Puzzle& puzzle, const std::vector<Ladder>& all) const {
    ASSERT_EQ(puzzle.rungs.size(), options.style == Style::reveal ? puzzle.par + 1 : 0);
    if (puzzle.rungs.empty()) return;
    std::vector<std::u32string> rungs;
    for (const std::string& rung : puzzle.rungs) rungs.push_back(decode(rung));
    const auto fits = [&](const Ladder& ladder) {
      return std::ranges::equal(ladder, rungs, [](const std::string& word, const auto& rung) {
        return std::ranges::equal(decode(word), rung,
                                  [](auto a, auto b) { return b == '.' || a == b; });
      });
    };
    EXPECT_TRUE(fits(puzzle.solution));
    EXPECT_EQ(std::ranges::count_if(all, fits), 1);
    int needed = 0;
    int shown = 0;
    for (std::size_t rung = 1; rung < puzzle.par; ++rung) {
      for (char32_t& letter : rungs[rung]) {
        const char32_t given = std::exchange(letter, '.');
        needed += std::ranges::count_if(all, fits) > 1 ? 1 : 0;
        shown += given == '.' ? 0 : 1;
        letter = given;
      }
    }
    EXPECT_EQ(shown, std::max(needed, puzzle.par > 1 ? 1 : 0));
  }

  Scenario& scenario_;
  Strings words_;
  std::set<std::string> unclued_;
};

// Without reuse the pack is a matching, so no choice may have both its ends free.
void expect_all_there_is(const Commission& commission, const Pack& pack) {
  const GenerateOptions& options = commission.options;
  std::set<EndPair> left = commission.choices();
  std::set<std::string> ends;
  for (const Puzzle& puzzle : pack.puzzles) {
    const bool turned = options.from.empty() && puzzle.to < puzzle.from;
    EXPECT_EQ(
        left.erase(turned ? EndPair(puzzle.to, puzzle.from) : EndPair(puzzle.from, puzzle.to)), 1U)
        << puzzle.from << " " << puzzle.to;
    for (const std::string& end : {puzzle.from, puzzle.to})
      EXPECT_TRUE(options.reuse_ends || end == options.from || ends.insert(end).second);
    for (const PuzzleInput& theme : options.themes) {
      EXPECT_TRUE(theme.name != puzzle.theme ||
                  Commission::is_of_theme(theme, {puzzle.from, puzzle.to}));
    }
    EXPECT_EQ(puzzle.theme.empty(), options.themes.empty());
  }
  for (const auto& [a, b] : left)
    EXPECT_TRUE(ends.contains(a) || ends.contains(b)) << a << " " << b;
}

TEST(Setter, SetsEveryFairPairThatTheOptionsAllowInEveryStyle) {
  std::map<Style, std::size_t> made;
  for_each_scenario(750, Scenario::Size::normal, [&](Scenario& scenario) {
    if (scenario.oracle().words().size() > 40) return;  // Brute force tries every pair.
    Commission commission(scenario);
    GenerateOptions& options = commission.options;
    const std::size_t kind = scenario.below(3);
    if (kind == 1) {
      commission.add_theme("words", 1);
      commission.add_theme("pairs", 2);
    } else if (kind == 2) {
      options.from = options.clues.empty() ? commission.listed_word() : options.clues[0].rows[0][0];
      options.length = decode(options.from).size();
      options.max_length = *options.length + 1;
    }
    const Pack pack = generate(scenario.dictionary(), options);
    commission.expect_sound(pack);
    if (pack.puzzles.size() < options.count) expect_all_there_is(commission, pack);
    made[options.style] += pack.puzzles.size();
  });
  for (const auto& [style, count] : made) EXPECT_GT(count, 100U);
}

TEST(Setter, SetsOrExplainsEachOwnPairInOrder) {
  std::size_t made = 0;
  for_each_scenario(120, Scenario::Size::normal, [&](Scenario& scenario) {
    Commission commission(scenario);
    commission.options.count = every_pair;
    Rows& rows = commission.options.pairs.emplace(PuzzleInput{"mine"}).rows;
    std::vector<EndPair> expected;
    Strings refused;
    while (rows.size() < 12) {
      const EndPair ends(commission.listed_word(), commission.listed_word());
      rows.push_back({ends.first, ends.second});
      const bool repeats = std::ranges::count(expected, ends) > 0 ||
                           std::ranges::count(expected, EndPair(ends.second, ends.first)) > 0;
      if (!repeats && commission.is_fair(ends)) {
        expected.push_back(ends);
      } else {
        refused.push_back("mine:" + std::to_string(rows.size()) + ": cannot set");
      }
    }
    const Pack pack = generate(scenario.dictionary(), commission.options);
    commission.expect_sound(pack);
    std::vector<EndPair> found;
    found.reserve(pack.puzzles.size());
    for (const Puzzle& puzzle : pack.puzzles) found.emplace_back(puzzle.from, puzzle.to);
    EXPECT_EQ(found, expected);
    EXPECT_TRUE(std::ranges::equal(pack.notes, refused, [](const auto& note, const auto& start) {
      return note.starts_with(start);
    }));
    EXPECT_EQ(pack.shortfall.empty(), refused.empty());
    made += found.size();
  });
  EXPECT_GT(made, 50U);
}

}  // namespace
}  // namespace wordladder::test
