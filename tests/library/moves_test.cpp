#include <algorithm>

#include "graph/adjacency.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

constexpr Moves only_swaps{.substitute = false, .swap = true};

Dictionary forms(const Moves& moves) {
  return Dictionary(WordList(Strings{"form", "from", "fomr", "frmo", "morf", "farm"}),
                    {.moves = moves});
}

TEST(Moves, AreNamedInTheOrderOfTheStruct) {
  Strings names;
  for (const KnownMove& move : known_moves()) names.emplace_back(move.name);
  EXPECT_EQ(names, (Strings{"substitute", "insert-delete", "anagram", "swap"}));
  EXPECT_EQ(move_names(parse_moves("swap,anagram,insert-delete,substitute")), names);
}

TEST(Swap, ExchangesTwoAdjacentLetters) {
  Searcher searcher(forms(only_swaps));
  EXPECT_EQ(searcher.dictionary().neighbors("form"), (Strings{"fomr", "from"}));
  EXPECT_EQ(searcher.solve("fomr", "frmo").ladder, (Ladder{"fomr", "form", "from", "frmo"}));
  EXPECT_EQ(searcher.length("form", "morf"), 0U);
  EXPECT_EQ(
      hint(searcher, "form", "frmo").clues,
      (Strings{"Move letter 2.", R"(Swap letter 2 with the "r" after it.)", R"(Play "from".)"}));
  EXPECT_EQ(check(searcher, {"form", "farm"}).problems.at(0).message,
            R"("form" to "farm" is not one step (swap))");
}

TEST(Swap, AddsNothingToAnagram) {
  const Dictionary both = forms({.anagram = true, .swap = true});
  EXPECT_EQ(stats(both), stats(forms({.anagram = true})));
  EXPECT_EQ(stats(both).edges, 11U);
  EXPECT_EQ(Searcher(both).shortest_ladders("farm", "from").count(), "1");
  EXPECT_EQ(both.neighbors("ofrm"), (Strings{"fomr", "form", "frmo", "from", "morf"}));
}

TEST(Moves, WriteTheWorksheetsInstructions) {
  const auto sheet = [](const Moves& moves) {
    std::string text;
    write_pack({{.from = "ab", .to = "ba", .moves = moves, .par = 1}}, PackFormat::html,
               [&](std::string_view piece) { text += piece; });
    return text;
  };
  using testing::IsSubstring;
  EXPECT_PRED_FORMAT2(IsSubstring, "step, change one letter or swap two adjacent letters.",
                      sheet({.swap = true}));
  EXPECT_PRED_FORMAT2(IsSubstring, "step, change one letter or rearrange the letters.",
                      sheet({.anagram = true, .swap = true}));
}

#ifndef NDEBUG
TEST(MovesDeathTest, AnAssertionCatchesAStepThatIsLinkedTwice) {
  detail::Cliques twice;
  twice.add_edge(0, 1);
  twice.add_edge(1, 0);
  EXPECT_DEATH(detail::Adjacency(2, {&twice, 1}, 99), "joined the same words");
}
#endif

}  // namespace
}  // namespace wordladder::test
