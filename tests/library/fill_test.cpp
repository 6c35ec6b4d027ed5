#include <algorithm>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

std::vector<Ladder> fills_by_brute_force(const BruteForce& oracle, const Strings& rungs,
                                         bool free_end) {
  const auto given = [](const std::string& rung) { return rung.find('?') == std::string::npos; };
  std::vector<Ladder> ladders{{}};
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    std::set<std::string> words = oracle.words();
    if (given(rungs[rung]) && (rung == 0 || (free_end && rung + 1 == rungs.size())))
      words.insert(rungs[rung]);
    std::erase_if(words, [&](const std::string& word) { return !fits(rungs[rung], word); });
    std::vector<Ladder> longer;
    for (const Ladder& ladder : ladders) {
      for (const std::string& word : words) {
        if (rung > 0 && !oracle.is_step(ladder.back(), word)) continue;
        if (std::ranges::count(ladder, word) == 0) longer.emplace_back(ladder).push_back(word);
      }
    }
    ladders = longer;
  }
  return ladders;
}

// Rungs made by hiding letters of a random walk, which may well repeat a word.
Strings random_rungs(Scenario& scenario, std::size_t count) {
  Strings rungs{scenario.any_word()};
  while (rungs.size() < count && !scenario.oracle().neighbors(rungs.back()).empty()) {
    const Strings& choices = scenario.oracle().neighbors(rungs.back());
    rungs.push_back(choices[scenario.below(choices.size())]);
  }
  const std::string other_end = scenario.any_word();
  if (rungs.size() > 1 && decode(other_end).size() == decode(rungs.back()).size())
    rungs.back() = other_end;
  for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
    if ((rung == 0 || rung + 1 == rungs.size()) && scenario.below(4) > 0) continue;
    std::u32string pattern = decode(rungs[rung]);
    for (char32_t& letter : pattern) letter = scenario.below(4) > 0 ? U'?' : letter;
    rungs[rung] = encode(pattern);
  }
  return rungs;
}

void expect_like_brute_force(Scenario& scenario, std::size_t most_rungs, int queries) {
  for (int query = 0; query < queries; ++query) {
    const Strings rungs = random_rungs(scenario, 2 + scenario.below(most_rungs - 1));
    if (rungs.size() < 2) continue;
    const FillOptions options{.allow_unlisted_end = query % 2 == 0};
    const auto expected =
        fills_by_brute_force(scenario.oracle(), rungs, options.allow_unlisted_end);
    ASSERT_EQ(collect(fill_all(scenario.dictionary(), rungs, options)), expected)
        << testing::PrintToString(rungs);
    const Solution one = fill(scenario.dictionary(), rungs, options);
    ASSERT_TRUE(expected.empty() ? one.reason == Reason::no_fit
                                 : std::ranges::binary_search(expected, one.ladder));
  }
}

TEST(Fill, MatchesBruteForceOnLongLadders) {
  for_each_scenario(105, Scenario::Size::tiny,
                    [](Scenario& scenario) { expect_like_brute_force(scenario, 6, 10); });
}

TEST(Fill, MatchesBruteForceOnLargerLists) {
  for_each_scenario(75, Scenario::Size::normal,
                    [](Scenario& scenario) { expect_like_brute_force(scenario, 3, 4); });
}

TEST(Fill, PrefersCommonWords) {
  const Dictionary english = Dictionary::english();
  const Solution found = fill(english, {"cold", "????", "....", "????", "????", "????", "warm"});
  ASSERT_EQ(found.length(), 7U);
  for (const std::string& word : found.ladder) EXPECT_TRUE(english.is_common(word)) << word;
}

// The words of `length` a's and b's, then `more`.
Dictionary cube_and(unsigned length, Strings more) {
  for (unsigned bits = 0; bits < 1U << length; ++bits) {
    std::string& word = more.emplace_back();
    for (unsigned i = 0; i < length; ++i) word += (bits >> i & 1U) != 0 ? 'b' : 'a';
  }
  return Dictionary{WordList(more)};
}

TEST(Fill, StopsAtItsBudgetAndNeverClaimsNone) {
  // Three rungs near the end share two words, which only trying every way there would show.
  const Dictionary dictionary = cube_and(5, {});
  Strings rungs(24, "?????");
  rungs[19] = rungs[21] = rungs[23] = "bbbb?";
  EXPECT_NE(
      error_of([&] { (void)fill(dictionary, rungs, {.budget = 1000}); }).find("raise `budget`"),
      std::string::npos);
  EXPECT_EQ(fill(dictionary, Strings(60, "?????"), {.budget = 1000}).reason, Reason::no_fit);
  EXPECT_NE(error_of([&] { (void)fill(dictionary, {"aaaaa", "????"}); }).find("cannot fit"),
            std::string::npos);
}

TEST(Fill, ProvesThatADeadEndIsOfNoUse) {
  // The start stands in the only corridor to the goal, so every wander among a's and b's is lost.
  const Dictionary dictionary = cube_and(5, {"ccccc", "cccca", "cccaa", "ccaaa", "caaaa"});
  Strings rungs(30, "?????");
  rungs.back() = "ccccc";
  rungs.front() = "ccaa?";
  EXPECT_EQ(fill(dictionary, rungs, {.budget = 1}).reason, Reason::no_fit);
}

TEST(Fill, ARangeOwnsItsPlaceAndNotTheCallback) {
  const auto token = std::make_shared<int>();
  LadderRange range =
      fill_all(cube_and(3, {}), {"aaa", "???", "???", "bbb"},
               {.progress = [token](const Progress& /*progress*/) { return true; }});
  EXPECT_EQ(token.use_count(), 1);
  ASSERT_NE(range.next(), nullptr);
  const std::vector<Ladder> rest = collect(range);
  EXPECT_EQ(rest.size(), 5U);
  EXPECT_EQ(collect(range), rest);
  EXPECT_EQ(error_of([&] { range.next([](const Progress& /*progress*/) { return false; }); }),
            "cancelled");
}

TEST(Fill, ExplainsTheEndsFirstAndThenTheRungAtFault) {
  const Dictionary dictionary(WordList(Strings{"hit", "hot", "dot", "dog", "cog", "hat", "zzz"}));
  const auto why = [&](std::string_view rungs) {
    return explain(dictionary, fill(dictionary, split_words(rungs)));
  };
  const std::string none = "No ladder of distinct words from the list fits these rungs. ";
  EXPECT_EQ(why("hit ??? ??? ??? cgo"), R"("cgo" is not in the word list. Did you mean cog?)");
  EXPECT_TRUE(why("hit ??? zzz").starts_with("No ladder joins them"));
  EXPECT_EQ(why("hit ??? cog"),
            "The shortest ladder has 3 rungs between its ends, and you gave 1.");
  EXPECT_EQ(why("hit ??? c?? ??? cog"),
            none + R"(No word for rung 3, "c??", follows from the rungs before it.)");
  EXPECT_EQ(why("hit ?a? ??? ??? cog"),
            none + R"(No word for rung 2, "?a?", leads on to the rungs after it.)");
}

}  // namespace
}  // namespace wordladder::test
