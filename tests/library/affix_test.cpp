// tests/dictionaries holds the same code to Hunspell itself.

#include "scenario.hpp"

namespace wordladder::test {
namespace {

Dictionary dictionary_of(const std::string& stems, const ReadOptions& options,
                         DictionaryOptions rules = {}) {
  WordList list;
  list.read_bytes("9\n" + stems, "x.dic", options);
  return Dictionary(std::move(list), std::move(rules));
}

Strings forms_of(const std::string& stems, const std::string& affixes) {
  return dictionary_of(stems, {.affixes = affixes}).words();
}

TEST(Affixes, FollowConditionsAndStripNoWholeWordUnlessAllowed) {
  const std::string affixes = "SFX S Y 3\nSFX S y ies [^aé]y\nSFX S 0 s [aé].\nSFX S go went go\n";
  EXPECT_EQ(forms_of("fly/S\nkéy/S\ngo/S\n", affixes),
            (Strings{"flies", "fly", "go", "kéy", "kéys"}));
  EXPECT_EQ(forms_of("go/S\n", "FULLSTRIP\n" + affixes), (Strings{"go", "went"}));
}

TEST(Affixes, JoinAPrefixToSuffixesAsTheirFlagsSay) {
  EXPECT_EQ(
      forms_of("do/A\n",
               "SFX A Y 1\nSFX A 0 able/US .\nSFX S Y 1\nSFX S 0 s .\nPFX U Y 1\nPFX U 0 un .\n"),
      (Strings{"do", "doable", "doables", "undoable", "undoables"}));
  EXPECT_EQ(forms_of("m/K\n", "PFX K Y 1\nPFX K 0 k/S .\nSFX S Y 1\nSFX S 0 s .\n"),
            (Strings{"km", "kms", "m"}));
  EXPECT_EQ(
      forms_of(
          "nagy/C\n",
          "CIRCUMFIX X\nPFX A Y 1\nPFX A 0 leg/X .\nSFX C Y 2\nSFX C 0 obb .\nSFX C 0 on/AX .\n"),
      (Strings{"legnagyon", "nagy", "nagyobb"}));
  EXPECT_EQ(forms_of("a/B\n", "NEEDAFFIX N\nSFX B Y 1\nSFX B 0 b/NC .\nSFX C Y 1\nSFX C 0 c .\n"),
            (Strings{"a", "abc"}));
}

TEST(Affixes, ThatNameNoEncodingHaveTheOneThatIsGiven) {
  const ReadOptions options{.encoding = "iso-8859-2", .affixes = "SFX A Y 1\nSFX A a \xB1 a\n"};
  EXPECT_EQ(dictionary_of("r\xEAka/A\n", options).words(), (Strings{"ręka", "ręką"}));
}

TEST(Affixes, OfAForbiddenStemAreForbiddenToo) {
  EXPECT_EQ(
      forms_of("ox/E\noxe/XN\nbox/E\n",
               "FORBIDDENWORD X\nSFX E Y 2\nSFX E 0 e .\nSFX E 0 en .\nSFX N Y 1\nSFX N 0 n .\n"),
      (Strings{"box", "boxe", "boxen", "ox"}));
}

TEST(Affixes, AreMeasuredInLettersThoughTheyHaveMarks) {
  const Dictionary hindi = dictionary_of(
      "कर/A\ncafe\u0301/S\n",
      {.affixes = "SET UTF-8\nSFX A Y 2\nSFX A 0 ी .\nSFX A 0 ता .\nSFX S Y 1\nSFX S 0 s .\n"});
  EXPECT_EQ(hindi.words(2), (Strings{"कर", "करी"}));
  EXPECT_EQ(hindi.words(3), Strings{"करता"});
  EXPECT_EQ(hindi.words(5), Strings{"cafés"});
}

TEST(Affixes, CarryOffenceAndLetterRulesToEveryForm) {
  const ReadOptions options{.affixes = "SET UTF-8\nNOSUGGEST !\nSFX S Y 1\nSFX S 0 ße .\n"};
  const Dictionary german = dictionary_of("fu/S!\nmu/S\n", options, {.letters = "german"});
  EXPECT_EQ(german.words(5), (Strings{"fuße", "muße"}));
  EXPECT_TRUE(german.is_offensive("fusse"));
  EXPECT_FALSE(german.is_offensive("musse"));
}

TEST(Affixes, MakeOnlyTheLengthsThatAreAskedFor) {
  std::string affixes = "SFX A Y 27\nSFX A 0 0/B .\n";
  for (char letter = 'a'; letter <= 'z'; ++letter)
    affixes += std::string("SFX A 0 ") + letter + "/B .\nSFX B 0 aaaa" + letter + " .\n";
  const Dictionary many = dictionary_of("ab/A\ncd/A\n", {.max_bytes = 4000, .affixes = affixes});
  EXPECT_EQ(many.words(3).size(), 52U);
  EXPECT_TRUE(error_of([&] { (void)many.words(8); }).starts_with("x.dic: its affixes make more"));
  EXPECT_EQ(many.words(7).size(), 52U);
}

}  // namespace
}  // namespace wordladder::test
