#include <algorithm>
#include <array>
#include <fstream>

#include "read/literals.hpp"
#include "scenario.hpp"
#include "text/phrases.hpp"

namespace wordladder::test {
namespace {

PlayOptions for_reply(const std::string& from, const std::string& to) {
  return {.from = from, .to = to, .extract = true};
}

TEST(Score, IsOneAtParAndOrdersTheRest) {
  Searcher searcher(Dictionary::english());
  const auto score = [&](std::string_view words) {
    return check(searcher, split_words(words), {.from = "cold", .to = "warm"}).score.value_or(-1);
  };
  const std::vector<std::pair<std::string_view, double>> expected{
      {"cold cord card ward warm", 1},
      {"cold bold bald bard ward warm", 0.9},
      {"cold cord card ward warm wars", 0.25},
      {"cold cord card ward", 0.375},
      {"cold cord card zzzz ward warm", 0.25},
      {"cold cord lord ford", 0.0833},
      {"cold bold fold gold", 0},
      {"cold warm", 0},
      {"ward warm", 0},
      {"", 0}};
  for (const auto& [words, value] : expected) EXPECT_DOUBLE_EQ(score(words), value) << words;
  EXPECT_EQ(check(searcher, {"cold", "cord"}, {.from = "cold"}).score, std::nullopt);
}

TEST(Check, MeasuresAWalkAsBruteForceDoes) {
  int partial = 0;
  for_each_scenario(45, Scenario::Size::normal, [&](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    const BruteForce& all = scenario.oracle();
    const std::string goal = scenario.any_word();
    Ladder walk{scenario.any_word()};
    std::size_t good = 0;
    for (bool is_good = true; walk.size() < 6;) {
      const Strings& beside = all.neighbors(walk.back());
      const std::string word = beside.empty() || scenario.below(8) == 0
                                   ? scenario.any_word()
                                   : beside[scenario.below(beside.size())];
      is_good = is_good && all.words().contains(word) && all.is_step(walk.back(), word) &&
                std::ranges::count(walk, word) == 0;
      good += is_good ? 1 : 0;
      walk.push_back(word);
      const CheckResult result = check(searcher, walk, {.from = walk[0], .to = goal});
      const std::vector<Ladder> rest = all.shortest(walk[good], goal);
      EXPECT_EQ(result.valid_steps, good);
      EXPECT_EQ(result.steps_left, rest.empty() ? std::nullopt : std::optional(rest[0].size() - 1));
      EXPECT_EQ(result.score > 0.5, result.valid());
      EXPECT_EQ(result.score == 1, result.valid() && result.steps == result.par);
      partial += result.score > 0 && !result.valid() ? 1 : 0;
    }
  });
  EXPECT_GT(partial, 5);
}

TEST(Extract, FindsTheAnswerThatAReaderWould) {
  Searcher searcher(Dictionary::english());
  std::ifstream file(FIXTURES "/replies.jsonl");
  int count = 0;
  for (std::string line; std::getline(file, line); ++count) {
    const std::vector<detail::Value> fields = detail::whole_literal(line).items;
    Strings ends = split_words(fields.at(0).text);
    ends.resize(2);
    const std::string& reply = fields.at(1).text;
    const Ladder found = read_ladder(searcher.dictionary(), reply, for_reply(ends[0], ends[1]));
    EXPECT_EQ(check(searcher, found).ladder, split_words(fields.at(2).text)) << reply;
  }
  EXPECT_GT(count, 80);
}

// Whichever is right, so a reply gains nothing by listing several.
TEST(Extract, TakesTheLastOfSeveralTries) {
  const Dictionary english = Dictionary::english();
  const Strings links{" → ", ", ", "\n", " ", " - "};
  const Strings corrections{"\n\nWait, that is not it.\n\n",
                            ". No, my final answer: ", "\n\nSecond try:\n"};
  std::mt19937 random(7);  // NOLINT(*-generator-seed,cert-msc*)
  for (const Puzzle& puzzle : generate(english, {.count = 300}).puzzles) {
    std::array tries{puzzle.solution, puzzle.solution};
    Ladder& spoiled = tries.at(random() % 2);
    const auto place =
        spoiled.begin() + 1 + static_cast<std::ptrdiff_t>(random() % (puzzle.par - 1));
    random() % 2 == 0 ? spoiled.erase(place) : spoiled.insert(place, "qzqz");
    std::string reply = plumbing::join(tries[0], links[random() % links.size()]);
    reply += corrections[random() % corrections.size()];
    reply += plumbing::join(tries[1], links[random() % links.size()]);
    EXPECT_EQ(read_ladder(english, reply, for_reply(puzzle.from, puzzle.to)), tries[1]) << reply;
  }
}

TEST(Extract, GivesAVerdictOnAnyJumbleOfItsOwnSigns) {
  Strings parts = split_words(
      "cold cord card ward warm word warms start final answer wait no then to Step try a");
  for (const char* part : {"\n",        "\n\n",
                           "0. ",       "1. ",
                           "2",         ": ",
                           ". ",        ", ",
                           " → ",       "(",
                           ")",         "\"",
                           "-",         "<answer>",
                           "</answer>", "<think>",
                           "</think>",  "\\boxed{",
                           "✗",         "語",
                           "\u00AD",    "\u200D",
                           "\u0301",    "\uFE00",
                           "\xC1",      "assistantfinal"})
    parts.emplace_back(part);
  Searcher searcher(Dictionary(WordList({"cold", "cord", "card", "ward", "warm"}),
                               {.moves = {.insert_delete = true}}));
  std::mt19937 random(3);  // NOLINT(*-generator-seed,cert-msc*)
  int found = 0;
  for (int round = 0; round < 4000; ++round) {
    std::string reply;
    for (auto left = random() % 24; left > 0; --left)
      reply += parts[random() % parts.size()] + (random() % 3 == 0 ? "" : " ");
    const PlayOptions options = round % 4 == 0 ? for_reply("", "") : for_reply("cold", "warm");
    EXPECT_NO_THROW(
        found +=
        check(searcher, read_ladder(searcher.dictionary(), reply, options), options).steps > 0 ? 1
                                                                                               : 0)
        << reply;
  }
  EXPECT_GT(found, 100);
}

TEST(Extract, FollowsTheListsLettersAndMoves) {
  const Dictionary french(WordList({"père", "mère", "mare"}), {.letters = "french"});
  EXPECT_EQ(read_ladder(french, "Voilà : PÈRE → mere → mare.", for_reply("pere", "mare")),
            Ladder({"PÈRE", "mere", "mare"}));
  const Dictionary wide = Dictionary::english({.moves = {.insert_delete = true}});
  EXPECT_EQ(read_ladder(wide, "Here you go: cat, coat, coast. Enjoy!", for_reply("cat", "coast")),
            Ladder({"cat", "coat", "coast"}));
  EXPECT_EQ(read_ladder(wide, "So: 100 -> 101 -> 111", for_reply("100", "111")),
            Ladder({"100", "101", "111"}));
}

}  // namespace
}  // namespace wordladder::test
