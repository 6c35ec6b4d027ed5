#include "scenario.hpp"

namespace wordladder::test {
namespace {

std::string why(const Dictionary& dictionary, const char* from, const char* to) {
  return explain(dictionary, Searcher(dictionary).solve(from, to));
}

TEST(Explain, SpeaksAPlayersWords) {
  const Dictionary few(WordList(Strings{"cold", "cord", "warm", "ugly"}));
  EXPECT_EQ(why(few, "cold", "warmm"),
            R"("cold" has 4 letters and "warmm" has 5, but a step keeps the number of letters. )"
            R"("warmm" is not in the word list. Did you mean warm?)");
  EXPECT_EQ(why(few.with({.moves = {.swap = true}}), "ugly", "cold"),
            R"(No ladder joins them: "ugly" makes no other word when you change one letter or )"
            R"(swap two adjacent letters, and "cold" can reach only 1 word (cord).)");
  EXPECT_EQ(explain_word(few, "COLD"), "");
}

TEST(Explain, BlamesTheOptionThatCausedADeadEnd) {
  const WordList words(Strings{"cat", "cot", "cog", "emu"});
  const Dictionary avoiding(words, {.avoid = {"emu", "cot"}});
  EXPECT_EQ(why(avoiding, "cat", "cog"),
            R"(Every ladder between them needs a word that you chose to avoid, such as "cot".)");
  const Dictionary choosy(words, {.never = WordList(Strings{"cot"}), .only = Only::common});
  EXPECT_EQ(why(choosy, "cat", "cog"), "Every ladder between them needs an uncommon word.");
  EXPECT_TRUE(why(choosy, "cat", "emu")
                  .starts_with(R"(No ladder joins them: "cat" makes no other common word)"));
  EXPECT_TRUE(
      why(avoiding.with({.avoid = {"cot"}}), "cat", "emu").starts_with("No ladder joins them"));
}

TEST(CloseSpellings, PutAMissingAccentFirst) {
  const Dictionary french(WordList(Strings{"mere", "paré", "perd", "père", "pire", "été", "etc"}));
  EXPECT_EQ(french.close_spellings("pere"), (Strings{"père", "mere", "perd", "pire"}));
  EXPECT_EQ(french.close_spellings("ete"), (Strings{"été", "etc"}));
  EXPECT_EQ(french.close_spellings("mère"), (Strings{"mere", "père"}));
}

TEST(CloseSpellings, AreNeverOffensive) {
  WordList second;
  second.add_builtin("builtin:english-2");
  const Dictionary english(second);
  const Dictionary ungraded{WordList(english.words(4))};
  int tried = 0;
  for (WordInfo info : word_info(english, {.length = 4})) {
    if (!info.offensive) continue;
    std::swap(info.word[1], info.word[2]);
    for (const Dictionary& dictionary : {english, ungraded}) {
      for (const std::string& close : dictionary.close_spellings(info.word))
        EXPECT_FALSE(english.is_offensive(close)) << info.word;
    }
    ++tried;
  }
  EXPECT_GT(tried, 50);
}

}  // namespace
}  // namespace wordladder::test
