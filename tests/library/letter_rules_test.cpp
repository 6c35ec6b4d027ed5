#include <algorithm>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

Dictionary under(const std::string& rules, const Strings& words) {
  return Dictionary(WordList(words), {.letters = rules});
}

// Some rules, and the ways to write each letter that they leave. Here it is rewritten as one digit.
struct Script {
  std::string rules;
  std::vector<std::pair<std::string, std::string>> pieces;
};

std::vector<Script> scripts() {
  return {
      {"french",
       {{"e", "0"},
        {"é", "0"},
        {"E\u0300", "0"},
        {"o", "1"},
        {"œ", "10"},
        {"Œ", "10"},
        {"ç", "2"},
        {"c", "2"}}},
      {"spanish", {{"n", "0"}, {"ñ", "1"}, {"N\u0303", "1"}, {"u", "2"}, {"ü", "2"}, {"Ú", "2"}}},
      {"dutch",
       {{"ij", "0"}, {"IJ", "0"}, {"ĳ", "0"}, {"íj", "0"}, {"ei", "12"}, {"ë", "1"}, {"aj", "34"}}},
      {"turkish",
       {{"I", "0"}, {"ı", "0"}, {"İ", "1"}, {"i", "1"}, {"Î", "1"}, {"ş", "2"}, {"s", "3"}}},
      {"russian", {{"е", "0"}, {"Ё", "0"}, {"е\u0301", "0"}, {"й", "1"}, {"и", "2"}}},
      {"hebrew", {{"מ", "0"}, {"ם", "0"}, {"ךְ", "1"}, {"כ", "1"}, {"ל", "2"}}},
      {"a=b,a=c,ch=大,ß=ss",
       {{"a", "0"}, {"b", "0"}, {"C", "0"}, {"ch", "1"}, {"大", "1"}, {"ß", "22"}, {"s", "2"}}},
  };
}

TEST(LetterRules, GiveWhatTheSameListGivesWhenRewrittenBeforehand) {
  for (unsigned seed = 0; seed < 105 && !HasFailure(); ++seed) {
    const Script script = scripts()[seed % 7];
    SCOPED_TRACE(script.rules + " " + std::to_string(seed));
    std::mt19937 random(seed);  // NOLINT(*-generator-seed,cert-msc*)
    const auto draw = [&] {
      std::array<std::string, 2> word;
      for (auto size = 2 + random() % 3; size > 0; --size) {
        const auto& [written, digits] = script.pieces[random() % script.pieces.size()];
        word = {word[0] + written, word[1] + digits};
      }
      return word;
    };
    const unsigned mix = seed % 15 + 1;
    const DictionaryOptions shared{
        .moves = {(mix & 1U) != 0, (mix & 2U) != 0, (mix & 4U) != 0, (mix & 8U) != 0},
        .common = WordList(),
        .threads = 1,
        .index = seed % 2 == 0};
    std::array<WordList, 2> lists;
    std::array options = {shared, shared};
    options[0].letters = script.rules;
    for (unsigned count = 0; count < 80; ++count) {
      const auto word = draw();
      for (std::size_t side = 0; side < 2; ++side) {
        lists[side].add(word[side], count);
        if (count % 2 == 0) options[side].common->add(word[side]);  // NOLINT(*-optional-access)
        if (count % 10 == 0) options[side].never.add(word[side]);
      }
    }
    const std::array both = {Dictionary(lists[0], options[0]), Dictionary(lists[1], options[1])};
    std::array<std::string, 2> seen;
    std::vector<std::array<std::string, 2>> typed(40);
    std::ranges::generate(typed, draw);
    for (std::size_t side = 0; side < 2; ++side) {
      const Dictionary& words = both[side];
      Searcher searcher(words);
      Plain::List facts{describe(stats(words)), distance_histogram(words)};
      for (std::size_t i = 0; i < typed.size(); i += 2) {
        const std::string& from = typed[i][side];
        const std::string& to = typed[i + 1][side];
        const ShortestLadders ladders = searcher.shortest_ladders(from, to);
        facts.insert(facts.end(), {searcher.length(from, to), ladders.count(), words.rarity(from),
                                   words.is_common(from), words.neighbors(from).size(),
                                   words.changed_letters(from, to)});
        EXPECT_TRUE(!ladders.best() || check(searcher, ladders.best().ladder).valid());
      }
      write_json(facts, [&](std::string_view text) { seen[side] += text; });
    }
    EXPECT_EQ(seen[0], seen[1]);
  }
}

TEST(LetterRules, PrintTheMostFrequentSpellingOrElseTheFirst) {
  EXPECT_EQ(under("french", {"côté", "CÔTE", "cœur", "pâte", "pâté"}).words(),
            (Strings{"cœur", "côte", "pâte"}));
  WordList counted;
  for (const auto& [word, count] : {std::pair("mas", 5), {"más", 3}, {"MÁS", 3}})
    counted.add(word, count);
  const Dictionary spanish(counted, {.letters = "spanish"});
  EXPECT_EQ(spanish.spelling("MÀS"), "más");
  EXPECT_EQ(spanish.spelling("MAS"), "mas");
  EXPECT_EQ(spanish.with({}).words(), (Strings{"mas", "más"}));

  const Dictionary uncounted = under("spanish", {"mas", "más"});
  EXPECT_EQ(uncounted.with({.common = counted, .letters = "spanish"}).words(), Strings{"más"});
  EXPECT_EQ(uncounted.with({.common = WordList(Strings{"más"}), .letters = "spanish"}).words(),
            Strings{"mas"});
}

TEST(LetterRules, ApplyToPatternsHintsAndWordsToAvoid) {
  const Dictionary dutch = under("dutch", {"wijn", "win", "pin", "pijn"});
  EXPECT_EQ(fill(dutch, {"WIJN", "p??", "pin"}).ladder, (Strings{"wijn", "pijn", "pin"}));
  EXPECT_EQ(dutch.letters("Wijn"), (Strings{"w", "ij", "n"}));
  EXPECT_EQ(
      Searcher(dutch.with({.avoid = {"pĳn", "wín"}, .letters = "dutch"})).length("wijn", "pin"),
      0U);

  Searcher french(under("french", {"cœur", "sœur", "chœur", "cheur"}));
  EXPECT_EQ(hint(french, "cheur", "soeur").clues,
            (Strings{"Change letter 2.", "Change letter 2 to \"o\".", "Play \"cœur\"."}));
  EXPECT_EQ(check(french, {"coeur", "SOEUR"}).ladder, (Strings{"cœur", "sœur"}));
}

TEST(LetterRules, ApplyToTheBuiltInListAndItsGrades) {
  const Dictionary english = Dictionary::english({.letters = "th"});
  EXPECT_EQ(Searcher(english).length("bath", "bat"), 2U);
  EXPECT_TRUE(english.is_common("bath"));
  EXPECT_EQ(english.size(), Dictionary::english().size());
}

TEST(LetterRules, AreRefusedByNameWithTheLanguages) {
  for (const auto& [rules, said] :
       std::map<std::string, std::string>{{"a=", "\"a=\" has an empty side"},
                                          {"french,,ñ", "\"\" is empty"},
                                          {"klingon", "\"klingon\" is unknown"},
                                          {"fr", "\"fr\" is unknown"},
                                          {"a=b=c", "unknown"},
                                          {"?=a", "unknown"},
                                          {"\xFF", "unknown"},
                                          {"spanish,ñ=n", "\"ñ=n\" contradicts"},
                                          {"n=ñ,ñ", "contradicts"},
                                          {"ß=ss,ß=sz", "\"ß=sz\" contradicts"},
                                          {"a=ab", "contradicts"},
                                          {"ch=x,ch=k", "contradicts"}}) {
    const std::string message = error_of([&, text = rules] { under(text, {"a"}); });
    EXPECT_TRUE(message.find(said) != std::string::npos && message.ends_with("polish and sounds"))
        << message;
  }
  EXPECT_EQ(under("no-accents,e=é,a=b,b=a,French,french", {"é", "e", "a", "b"}).size(), 2U);
}

TEST(LetterRules, LeaveTheNonJoinerInLowerCaseWords) {
  WordList list;
  list.read_bytes("می\u200Cرود\n", "f", {.only_lowercase = true});
  EXPECT_EQ(list.size(), 1U);
}

}  // namespace
}  // namespace wordladder::test
