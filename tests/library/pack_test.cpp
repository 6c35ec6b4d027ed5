// Random puzzles under random rules come back whole and clean from every form of pack.

#include <algorithm>

#include "pack/keys.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

class RandomPack {
 public:
  explicit RandomPack(Scenario& scenario)
      : scenario_(scenario), words_(scenario.dictionary().words()) {
    for (const std::string& word : words_) clues.rows.push_back({word, any_text()});
    for (int part = 0; part < 3; ++part) add_part();
  }

  std::vector<Puzzle> puzzles;
  PuzzleInput clues{"clues"};

 private:
  std::string any_text() {
    const Strings pieces{"=",  "a | b", "\"q\"", ",", ";",  "é", "<i>",
                         "||", "# x",   "4.0",   "-", "['", "→"};
    std::string text = pieces[scenario_.below(pieces.size())];
    for (std::size_t left = scenario_.below(3); left > 0; --left)
      text += pieces[scenario_.below(pieces.size())];
    return text + "z";
  }

  // Each part has rules and a style of its own.
  void add_part() {
    DictionaryOptions rules = scenario_.dictionary().options();
    rules.moves.swap = rules.moves.swap || scenario_.below(2) == 0;
    rules.only = scenario_.below(3) == 0 ? Only::common : Only::any;
    rules.letters = scenario_.below(3) == 0 ? "no-accents" : "";
    for (std::size_t left = scenario_.below(3); left > 0; --left)
      rules.avoid.push_back(words_[scenario_.below(words_.size())]);
    const Dictionary dictionary = scenario_.dictionary().with(rules);
    GenerateOptions options{
        .length = dictionary.letters(words_[scenario_.below(words_.size())]).size(),
        .min_par = 1,
        .count = 3,
        .seed = scenario_.below(99),
        .start_date = scenario_.below(2) == 0 ? "2027-02-27" : "",
        .style = static_cast<Style>(scenario_.below(4))};
    if (options.style >= Style::clued) options.clues = {clues};
    PuzzleInput& earlier = options.exclude.emplace_back(PuzzleInput{"earlier"});
    for (const Puzzle& puzzle : puzzles) earlier.rows.push_back({puzzle.from, puzzle.to});
    for (Puzzle& puzzle : generate(dictionary, options).puzzles) {
      if (scenario_.below(3) == 0) lengthen(puzzle, dictionary, options);
      if (scenario_.below(2) == 0) puzzle.theme = any_text();
      if (scenario_.below(2) == 0) puzzle.others = {{"=Editor, 2nd", any_text()}};
      puzzles.push_back(puzzle);
    }
  }

  // Into a chain of one more step, if common words allow it.
  static void lengthen(Puzzle& puzzle, const Dictionary& dictionary, GenerateOptions options) {
    if (!puzzle.moves.substitute) return;
    Ladder rungs(puzzle.par + 2, std::string(dictionary.letters(puzzle.from).size(), '?'));
    rungs.front() = puzzle.from;
    rungs.back() = puzzle.to;
    const Puzzle chain{.from = puzzle.from,
                       .to = puzzle.to,
                       .moves = puzzle.moves,
                       .par = puzzle.par,
                       .solution = fill(dictionary, rungs).ladder,
                       .count = "0",
                       .steps = puzzle.par + 1};
    if (chain.solution.empty()) return;
    options.pairs = PuzzleInput{"chain", pack_text({chain})};
    for (const Puzzle& made : generate(dictionary, options).puzzles) puzzle = made;
  }

  Scenario& scenario_;
  Strings words_;
};

TEST(Packs, ComeBackWholeAndClean) {
  std::set<std::string_view> keys_seen;
  for_each_scenario(150, Scenario::Size::normal, [&](Scenario& scenario) {
    const std::vector<Puzzle> puzzles = RandomPack(scenario).puzzles;
    if (puzzles.empty()) return;
    const std::string lines = pack_text(puzzles);
    // The reader is given the words and which are common, but none of the rules.
    const Dictionary words =
        scenario.dictionary().with({.common = scenario.dictionary().options().common});
    for (const PackFormat format : {PackFormat::jsonl, PackFormat::csv}) {
      const std::string pack = pack_text(puzzles, format);
      for (const PackProblem& problem : audit(words, pack).problems)
        ADD_FAILURE() << problem.line << ": " << problem.message << "\n" << pack;
      EXPECT_EQ(pack_text(read_puzzles(words, pack)), lines);
      EXPECT_EQ(pack_text(read_puzzles(Dictionary::english(), pack)), lines);
    }
    for (const detail::PackKey& key : detail::pack_keys()) {
      if (lines.find(escape::json(key.field.name) + ":") != std::string::npos)
        keys_seen.insert(key.field.name);
    }
  });
  // The tests of the setter have ends that are not common, and those of chains have the rest.
  keys_seen.insert({"named", "changes", "taught", "sounds"});
  EXPECT_EQ(keys_seen.size(), detail::pack_keys().size());
}

TEST(Packs, KeepTheirLaddersInAnyStyle) {
  for_each_scenario(60, Scenario::Size::normal, [&](Scenario& scenario) {
    const RandomPack made(scenario);
    const Dictionary words =
        scenario.dictionary().with({.common = scenario.dictionary().options().common});
    const std::string plain = pack_text(restyle(words, made.puzzles, {}));
    for (const Style style : {Style::reveal, Style::clued, Style::scramble}) {
      const auto clues =
          style == Style::reveal ? std::vector<PuzzleInput>() : std::vector{made.clues};
      const std::vector<Puzzle> styled = restyle(words, made.puzzles, {style, clues});
      for (const Puzzle& puzzle : styled) {
        const bool is_short = style == Style::scramble && puzzle.solution.size() < 4;
        EXPECT_EQ(detail::style_of(puzzle), is_short ? Style::clued : style);
      }
      if (styled.empty()) return;
      EXPECT_EQ(audit(words, pack_text(styled)).problems.size(), 0U) << pack_text(styled);
      EXPECT_EQ(pack_text(restyle(words, styled, {})), plain);
    }
  });
}

// Stored packs hold it, so it can never change.
TEST(Packs, KnowAListByAFixedFingerprint) {
  const Dictionary words(WordList(Strings{"cat", "COT", "cot", "horse"}));
  EXPECT_EQ(generate(words, {.length = 3, .min_par = 1}).puzzles.at(0).fingerprint,
            "2-words-9d21af4c");
}

TEST(Clues, AreBuiltInOnlyForEnglish) {
  EXPECT_EQ(Dictionary::english().clue("RAM"), "Male sheep");
  EXPECT_EQ(Dictionary::english().clue("xyzzy"), std::nullopt);
  EXPECT_EQ(Dictionary(WordList(Strings{"ram"})).clue("ram"), std::nullopt);
}

}  // namespace
}  // namespace wordladder::test
