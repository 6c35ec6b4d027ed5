#include <algorithm>
#include <tuple>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

// The rules, with a fresh search for everything.
struct NaiveGame {
  [[nodiscard]] std::size_t steps_from(const std::string& word) const {
    const std::vector<Ladder> ways = words.shortest(word, goal);
    return ways.empty() ? SIZE_MAX : ways[0].size() - 1;
  }
  [[nodiscard]] bool solved() const { return ladder.back() == goal; }

  std::optional<StepFault> play(const std::string& word) {
    if (solved()) return StepFault::already_solved;
    if (std::ranges::count(ladder, word) > 0) return StepFault::repeated_word;
    if (!words.words().contains(word)) return StepFault::unknown_word;
    if (!words.is_step(ladder.back(), word)) return StepFault::not_a_step;
    if (steps_from(word) == SIZE_MAX) return StepFault::does_not_fit;
    ladder.push_back(word);
    return {};
  }

  bool undo() {
    if (solved() || ladder.size() == 1) return false;
    ladder.pop_back();
    return true;
  }

  [[nodiscard]] std::string squares() const {
    std::string all;
    for (std::size_t rung = 1; rung < ladder.size(); ++rung)
      all += steps_from(ladder[rung]) < steps_from(ladder[rung - 1]) ? "🟩" : "🟨";
    return all;
  }

  [[nodiscard]] bool has_way_on() const {
    Strings left{ladder.back()};
    std::ranges::copy_if(words.words(), std::back_inserter(left), [&](const std::string& word) {
      return std::ranges::count(ladder, word) == 0;
    });
    return !BruteForce(left, moves).shortest(ladder.back(), goal).empty();
  }

  const BruteForce& words;
  Moves moves;
  std::string goal;
  Ladder ladder;
};

std::string json_of(const Plain& data) {
  std::string text;
  write_json(data, [&](std::string_view piece) { text += piece; });
  return text;
}

// Takes every hint at this word, and gives the last.
std::string plainest_hint(Game& game) {
  for (;;) {
    const std::string shown = game.shown_hint();
    const std::size_t paid = game.hints();
    std::string given = game.hint();
    EXPECT_EQ(given, game.shown_hint());
    EXPECT_EQ(game.hints(), paid + (given == shown ? 0 : 1));
    if (given == shown) return given;
  }
}

struct GameTally {
  int wins = 0;
  int dead_ends = 0;
  std::set<StepFault> faults;
};

void expect_a_hint_that_leads_on(Game& game, NaiveGame& model, GameTally& tally) {
  const std::string said = plainest_hint(game);
  const std::size_t quote = said.find("Play \"");
  if (!model.has_way_on()) {
    ++tally.dead_ends;
    EXPECT_TRUE(said.ends_with("Undo a step.")) << said;
  } else if (quote != std::string::npos) {
    const std::string word = said.substr(quote + 6, said.size() - quote - 8);
    ASSERT_EQ(model.play(word), std::nullopt) << said;
    EXPECT_TRUE(game.play(word).accepted);
    EXPECT_TRUE(model.solved() || model.has_way_on());
  } else {
    ADD_FAILURE() << said;
  }
}

void play_at_random(Scenario& scenario, NaiveGame model, GameTally& tally) {
  const std::size_t par = model.steps_from(model.ladder[0]);
  Game game(scenario.dictionary(), model.ladder[0], model.goal);
  for (int turn = 0; turn < 25 && !testing::Test::HasFailure(); ++turn) {
    const Strings& beside = model.words.neighbors(model.ladder.back());
    const std::size_t action = scenario.below(10);
    if (action == 0) {
      EXPECT_EQ(game.undo(), model.undo());
    } else if (action == 1 && !model.solved()) {
      expect_a_hint_that_leads_on(game, model, tally);
    } else if (action == 2) {
      const std::string before = json_of(describe(game));
      game = Game(scenario.dictionary(), game.state());
      EXPECT_EQ(json_of(describe(game)), before);
    } else {
      const std::string word = action == 3 || beside.empty()
                                   ? scenario.any_word()
                                   : beside[scenario.below(beside.size())];
      const Turn played = game.play(word);
      EXPECT_EQ(played.fault, model.play(word)) << word;
      EXPECT_EQ(
          std::tuple(played.accepted, played.message.empty(), played.solved, played.steps_left),
          std::tuple(!played.fault, !played.fault, game.solved(), game.steps_left()));
      if (played.fault) tally.faults.insert(*played.fault);
    }
    ASSERT_EQ(game.ladder(), model.ladder);
    EXPECT_EQ(game.steps_left(), model.steps_from(model.ladder.back()));
    EXPECT_EQ(game.solved(), model.solved());
  }
  EXPECT_EQ(game.squares(), model.squares());
  EXPECT_EQ(game.over_par(), std::max(model.ladder.size() - 1, par) - par);
  tally.wins += game.solved() ? 1 : 0;
}

TEST(Game, MatchesANaiveModelUnderEveryMixOfMoves) {
  GameTally tally;
  for_each_scenario(75, Scenario::Size::normal, [&](Scenario& scenario) {
    for (int games = 0; games < 4; ++games) {
      const std::string from = scenario.any_word();
      const NaiveGame model{scenario.oracle(), scenario.moves(), scenario.any_word(), {from}};
      if (from != model.goal && model.steps_from(from) != SIZE_MAX)
        play_at_random(scenario, model, tally);
      else
        EXPECT_THROW(Game(scenario.dictionary(), from, model.goal), Error);
    }
  });
  EXPECT_GT(tally.wins, 30);
  EXPECT_GT(tally.dead_ends, 0);
  EXPECT_GE(tally.faults.size(), 4U);
}

TEST(Game, KnowsTheStepsLeftOnLongWalksInEnglish) {
  for (const DictionaryOptions& options : {DictionaryOptions(), {.only = Only::common}}) {
    Searcher searcher(Dictionary::english(options));
    std::mt19937 random(static_cast<unsigned>(options.only));
    for (const char* goal : {"warm", "wold", "tail"}) {
      Game game(searcher.dictionary(), "cold", goal);
      for (int turn = 0; turn < 300 && !game.solved(); ++turn) {
        const Strings beside = searcher.dictionary().neighbors(game.ladder().back());
        if (!game.play(beside[random() % beside.size()]).accepted) game.undo();
        ASSERT_EQ(game.steps_left() + 1, searcher.length(game.ladder().back(), goal));
      }
    }
  }
}

TEST(Game, TakesOnlyTheSolutionWhereCluesOrLettersAreGiven) {
  const Dictionary english = Dictionary::english();
  for (const auto& [style, score] :
       {std::pair(Style::reveal, "4 steps, given letters and 1 hint: par"),
        {Style::clued, "4 steps, clues and 1 hint: par"},
        {Style::scramble, "4 steps, clues and 1 hint: par"}}) {
    Game game(english, Puzzle{.from = "cold", .to = "warm", .style = style});
    EXPECT_EQ(game.play("bold").fault, StepFault::does_not_fit);
    EXPECT_EQ(game.play("cxld").fault, StepFault::unknown_word);
    EXPECT_EQ(game.hint().starts_with("Clue: "), style != Style::clued);
    const Ladder solution = game.puzzle().solution;
    for (const std::string& word : std::span(solution).subspan(1))
      EXPECT_TRUE(game.play(word).accepted);
    EXPECT_EQ(game.score(), score);
  }
}

TEST(Game, MeasuresAChainByItsOwnSteps) {
  const Ladder chain{"cat", "bat", "bag", "bog", "dog"};
  const Puzzle plain{.from = "cat", .to = "dog", .par = 3, .solution = chain, .steps = 4};
  const Dictionary english = Dictionary::english();
  for (const Puzzle& puzzle : {plain, restyle(english, {plain}, {.style = Style::clued})[0]}) {
    const Game game(english, GameState{puzzle, chain});
    EXPECT_TRUE(game.score().ends_with(": the chain has 4"));
    EXPECT_EQ(std::pair(game.over_par(), game.squares()),
              std::pair(std::size_t{0}, std::string("🟩🟩🟩🟩")));
  }
  EXPECT_TRUE(Game(english, GameState{plain, {"cat", "cot", "dot", "dog"}}).solved());
}

TEST(Game, IsPlayedUnderThePuzzlesOwnRules) {
  const Dictionary english = Dictionary::english();
  const Puzzle wide{
      .from = "cat", .to = "coast", .moves = {.insert_delete = true}, .avoid = {"cast"}};
  Game game(english, wide);
  EXPECT_EQ(game.play("cast").message, "\"cast\" is a word to avoid");
  EXPECT_TRUE(game.play("coat").accepted);
  const Puzzle old{.from = "gray", .to = "prey", .list = "builtin:english-1"};
  EXPECT_FALSE(Game(english, old).play("grey").accepted);
  EXPECT_TRUE(Game(english, "gray", "prey").play("grey").accepted);
}

TEST(Game, RefusesAStateThatCouldNotHaveBeenPlayed) {
  const auto restoring = [](const Ladder& ladder) {
    return error_of([&] { Game(Dictionary::english(), GameState{{"cold", "warm"}, ladder}); });
  };
  EXPECT_TRUE(restoring({"cold", "warm"}).ends_with("changes 4 letters, not one"));
  EXPECT_TRUE(restoring({"ward", "warm"}).ends_with("does not start at \"cold\""));
}

TEST(Game, GivesNoHurtfulWordInAHintOrASolution) {
  WordList second;
  second.add_builtin("builtin:english-2");
  const Dictionary english(second);
  Game game(english, "rope", "jade");
  EXPECT_TRUE(game.puzzle().solution.empty());
  for (int turn = 0; turn < 9 && !game.solved(); ++turn) {
    const std::string said = plainest_hint(game);
    const std::string word = said.substr(said.size() - 6, 4);
    EXPECT_TRUE(english.may_volunteer(word) && game.play(word).accepted) << said;
  }
  EXPECT_TRUE(game.solved());
}

TEST(DailyPuzzle, IsStoredForEnglishAndSeededForAnyOtherList) {
  const Dictionary english = Dictionary::english();
  for (const char* date : {"2026-12-21", "2029-02-12", "2024-10-28"}) {
    const Puzzle puzzle = daily_puzzle(english, date);
    EXPECT_EQ(Strings({puzzle.from, puzzle.to, puzzle.theme, puzzle.date}),
              Strings({"stick", "stone", "partners", date}));
  }
  EXPECT_EQ(daily_puzzle(english, "2027-01-01").list, "builtin:english-2");
  const Dictionary own{WordList(english.words(3))};
  EXPECT_EQ(daily_puzzle(own, "2027-01-02").solution,
            generate(own, {.length = 3, .seed = 20270102}).puzzles.at(0).solution);
  EXPECT_THROW((void)daily_puzzle(english, "2027-02-30"), Error);
}

TEST(Daily, TakesADayFromAnyPack) {
  const Dictionary dictionary(WordList(Strings{"cat", "cot", "dot", "dog"}));
  const std::string turns = "from,to\ncat,dot\ncot,dog\n";
  EXPECT_EQ(daily_puzzle(dictionary, "2026-12-23", turns).solution, (Strings{"cat", "cot", "dot"}));
  EXPECT_EQ(daily_puzzle(dictionary, "2026-12-20", turns).from, "cot");
  EXPECT_EQ(pack_dates(turns), Strings{});
  const std::string dated = "from,to,date\ncat,dot,2027-05-02\ncot,dog,2027-05-01\n";
  EXPECT_EQ(daily_puzzle(dictionary, "2027-05-01", dated).from, "cot");
  EXPECT_EQ(pack_dates(dated), (Strings{"2027-05-02", "2027-05-01"}));
  EXPECT_EQ(error_of([&] { (void)daily_puzzle(dictionary, "2027-05-03", dated, {"p"}); }),
            "p: there is no puzzle for 2027-05-03");
  EXPECT_EQ(error_of([&] { (void)pack_dates(dated + "cat,dog,\n", {"p"}); }),
            "p:4: give a date to every puzzle, or to none");
}

}  // namespace
}  // namespace wordladder::test
