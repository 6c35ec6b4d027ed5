#include "read/cells.hpp"
#include "scenario.hpp"
#include "support/format.hpp"

namespace wordladder::test {
namespace {

using namespace std::string_literals;

Strings four() { return {"bat", "pat", "pen", "pet"}; }

WordList list_of(const std::string& text, const ReadOptions& options = {}) {
  WordList list;
  list.read_bytes(text, "f", options);
  return list;
}

Strings words_of(const std::string& text, const ReadOptions& options = {}) {
  return Dictionary(list_of(text, options)).words();
}

void expect_refusal(const std::string& text, const std::string& start, const std::string& part,
                    const ReadOptions& options = {}) {
  const std::string message = error_of([&] { list_of(text, options); });
  EXPECT_TRUE(message.starts_with(start) && message.find(part) != std::string::npos)
      << message << "\nfor: " << text.substr(0, 80);
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a few of the files take two lines.
TEST(Reader, FindsTheSameWordsHoweverTheyWereSaved) {
  for (const std::string& text : Strings{
           "pen\npet\npat\nbat",
           "\xEF\xBB\xBFpen\r\npet\rpat\n\n\nBAT\r\npen\x1A",
           "# list\n pen \u00A0\npet # a note\n\tpat\n\uFEFFbat\u200B\n",
           "My list, second edition\n\npen\npet\npat\nbat\n",
           "Words:\n=====\npen\npet\npat\nbat\n",
           "\"pen\",\n\"pet\",\n\"pat\",\n\"bat\"\n",
           "pen, pet, pat, bat",
           "pen;pet;pat;bat\n",
           "pen\tpet\tpat\tbat\n",
           "pen pet\npat bat\n",
           "pen pet pat\nbat\n",
           "pen，pet、pat，bat",
           "My four words\npen, pet,\npat, bat\n",
           "pen 9\npet 7 n\npat 1,200\nbat 0.5\n",
           "Top 4 words\npen 9\npet 7\npat 7\nbat 1\n",
           "word count\npen 9\npet 7\npat 7\nbat 1\n",
           "   9 pen\n   7 pet\n   7 pat\n   1 bat\n",
           "1. pen\n2. pet\n3. pat\n4. bat\n",
           "pen\ta tool, for ink\npet\tan animal\npat\ta tap\nbat\ta club; an animal\n",
           "Club words 2026\n\nPEN a tool [n]\nPET an animal\nPAT tap\nBAT club\n",
           "pen: tool\npet: animal\npat: tap\nbat: club\n",
           "pen a tool for ink\npet an animal at home\npat to tap\nbat a club\n",
           "pen,noun\npet,noun\npat,verb\nbat,noun\n",
           "id,Word,note\n1,pen,\"two\nlines, \"\"so\"\"\"\n,,\n2,pet,\n3, pat ,x\n4,\"bat\",y\n",
           "sep=;\nMy list;;\nrank;Wort;Anzahl\n1;pen;1.200\n2;pet;900\n3;pat;5\n4;bat;5\n",
           "name,meaning\npen,tool\npet,animal\npat,tap\nbat,club\n",
           "[\"pen\", \"pet\",\n\"p\\u0061t\", null, \"bat\"]",
           R"({"pen": 1, "pet": {"senses": ["x"]}, "pat": "a tap", "bat": [1]})",
           R"([{"word": "pen"}, {"n": 1, "word": "pet"}, {"word": "pat"}, {"word": "bat"}])",
           R"({"name": "mine", "words": ["pen", "pet", "pat", "bat"], "year": 2026})",
           "```text\npen\npet\n// more\npat\nbat\n```\n",
           "```csv\nword,count\npen,9\npet,7\npat,4\nbat,1\nTotal,21\n```\n",
           "// mine\n```json\n[\"pen\", \"pet\",\n# more\n\"pat\", \"bat\"]\n```",
           R"({"about": "short words", "tags": [], "shortWords": ["pen", "pet", "pat", "bat"]})",
           R"({"data": {"size": 4, "list": [{"word": "pen"}, {"word": "pet"}, "pat", "bat"]}})",
           R"({"pen": ["pet"], "pet": ["pen", "pat"], "pat": ["pet", "bat"], "bat": ["pat"]})",
           "{\"word\":\"pen\",\"see\":[\"a\",\"b\"]}\n{\"word\":\"pet\"}\n\n"
           "{\"word\":\"pat\"}\r\n{\"word\":\"bat\"}",
           R"(export const list = ["pen", "pet", "pat", "bat"];)",
           "import x from 'y';\nconst words: string[] = [\n'pen', // one\n'pet', /* two */ "
           "'pat',\n'bat',\n] as const;\nexport default words;",
           "module.exports = {\n  name: 'mine',\n  list: ['pen', 'pet', 'pat', 'bat'],\n};",
           "const known = new Set(['pen', 'pet', 'pat', 'bat'])",
           "\"\"\"Words.\"\"\"\nWORDS: tuple[str, ...] = (\n 'pen',  # one\n \"pet\", 'p\\x61t', "
           "'bat')\n",
           "WORDS = {'pen', 'pet', 'pat', 'bat'}",
           "My words\n{\"pen\": 5, \"pet\": 9, \"pat\": 1, \"bat\": 1}",
           "'pen', 'pet', 'pat', 'bat'",
           "'pen',\n'pet',\n'pat',\n'bat'\n",
           "'pen'\n'pet'\n'pat'\n'bat'\n",
           "word,senses\npen,\"ink\nsty\njail\nswan\"\npet,\"dog\ncat\nsulk\"\npat,"
           "\"a\nb\nc\"\nbat,\"d\ne\nf\"\n",
           "pen\t\"a tool,\nfor ink\"\npet\t\"a \"\"dear\"\"\"\npat\ta tap\nbat\t\"a\tclub\"\n",
           "pen\t\"a tool\npet\tan animal\npat\ta tap\"\nbat\ta 3\" club\n",
           "sep=|\nword|count\npen|5\npet|3\npat|2\nbat|9\n",
           "# gloss,word\ntool,pen\nanimal,pet\ntap,pat\nclub,bat\n",
           "; mine\n>one thing\npe\nn\n\n>2\npet\n>3\npat\n>4\nb\na\nt",
           "@1\npe\nn\n+\n@+\n@\n@2\npet\n+2\n>>>\n@3\npat\n+\n###\n@4\nbat\n+\n!!!\n",
           "1. pen ____\n2. pet /pet/\n3. pat verb\n4. bat small club\n",
           "1 - pen\n2 - pet\n3 - pat\n4 - bat\n",
           "pen → pet → pat → bat",
           "pen - pet - pat - bat",
           "pen—a tool\npet—an animal\npat—a tap\nbat—a club\n",
           "pen، pet، pat، bat",
           "pen，pet，pat，bat。",
           "Pet An animal in the home.\nPen A tool for the ink.\nPat To tap with the hand.\nBat A "
           "club for a ball.\n",
           R"({"word": {"0": "pen", "1": "pet", "2": "pat", "3": "bat"}})",
           "1.pen\n2.pet\n3.pat\n4.bat\n",
           "1) pen 2) pet 3) pat 4) bat",
           "a) pen\nb) pet\nc) pat\nd) bat\n",
           "•\tpen\n•\tpet\n•\tpat\n•\tbat\n",
           "Spellings\n- [ ] pen\n- [x] pet\n- pat\n* bat\n",
           "- **pen**: a tool\n- **pet**: an animal\n- **pat**: a tap\n- **bat**: a club\n",
           "No.\tWord\n1.\tpen\n2.\tpet\n3.\tpat\n4.\tbat\n",
           "‘pen’\n‘pet’\n“pat”\n«bat»\n",
           "pen.\npet.\npat.\nbat.\n",
           "pen, pet, pat, bat.",
           "pen\np\u00ADet\npat\nbat\n",
           "> Spelling list\npen\npet\npat\nbat\n",
           "Week 1: pen, pet\nWeek 2: pat, bat\n",
           "| Thing | Size |\n|:--|--:|\n| pen | 3 |\n| pet | 9 |\n| pat | 2 |\n| bat | 2 |\n",
           "\"p\\u0065n\"\n\"pet\"\n\"pat\"\n\"bat\"\n",
           R"([["pen", 5], ["pet", 3], ["pat", 9], ["bat", 1]])",
           R"({"title": "x", "entries": {"pen": ["a"], "pet": ["b"], "pat": [], "bat": ["c"]}})",
           R"({"title": "x", "mine": {"pen": "a", "pet": "b", "pat": "c", "bat": "d"}})",
           R"({"pen": {"a": 1, "b": 2}, "pet": {"a": 1}, "pat": {"a": 1}, "bat": {"a": 3}})",
           "4\npen/SM\npet/S po:noun\npat\nbat\n",
           "4\npen\npet\npat\nbat\n",
           "\xFF\xFEp\0e\0n\0 \0p\0e\0t\0 \0p\0a\0t\0 \0b\0a\0t\0"s,
           "\xFE\xFF\0p\0e\0n\0\n\0p\0e\0t\0\n\0p\0a\0t\0\n\0b\0a\0t"s,
       }) {
    EXPECT_EQ(error_of([&] { EXPECT_EQ(words_of(text), four()) << text; }), "no error") << text;
  }
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Reader, NeverDropsARealFirstWord) {
  EXPECT_EQ(words_of("word\nward\n"), (Strings{"ward", "word"}));
  EXPECT_EQ(words_of("word 5\nward 3\n"), (Strings{"ward", "word"}));
  EXPECT_EQ(words_of("word\ta unit of speech\nward\ta room\n"), (Strings{"ward", "word"}));
  EXPECT_EQ(words_of("word, sword, swords"), (Strings{"sword", "swords", "word"}));
  EXPECT_EQ(words_of("a 5\nb 3\ntotal 2\n"), (Strings{"a", "b", "total"}));
  EXPECT_EQ(words_of(R"({"a": 1, "b": 1, "c": 1, "words": [{"pos": "n"}]})").size(), 4U);
  EXPECT_EQ(words_of("# word, count\n1,pen\n2,pet\n"), (Strings{"pen", "pet"}));
  EXPECT_EQ(words_of("2\n3\n5\n"), (Strings{"2", "3", "5"}));
  EXPECT_EQ(words_of("1033 1733\n3733 3739\n").size(), 4U);
  EXPECT_EQ(words_of("word\nward\n", {.column = "word"}), Strings{"ward"});
}

TEST(Reader, LosesNoRowToAQuoteInATabFile) {
  EXPECT_EQ(words_of("1\t\"\t90\n2\tpen\t80\n3\tsay\"\t50\n4\tpet\t7\n"),
            (Strings{"\"", "pen", "pet", "say\""}));
  EXPECT_EQ(words_of("\"\t\"\t90\npen\tx\t80\npet\tx\t7\n", {.column = "1"}),
            (Strings{"\"", "pen", "pet"}));
}

TEST(Reader, ReadsEscapesAsJsonAndPythonDo) {
  EXPECT_EQ(words_of(R"(['it\'s', "a\/b", "\u00e9\xe9", "\ud83d\ude00\U0001F600", 'a"\\'])"),
            (Strings{"a\"\\", "a/b", "it's", "éé", "😀😀"}));
}

TEST(Reader, ReadsLongListsInJsonWhole) {
  std::string array;
  std::string keyed;
  std::string lines;
  for (int number = 0; number < 2500; ++number) {
    const std::string word = "\"w" + std::to_string(number) + '"';
    array += word + ",";
    keyed += word + ":" + std::to_string(number) + ",";
    lines += "{\"word\":" + word + "}\n";
  }
  for (const std::string& text :
       {"[" + array + "]", "{" + keyed + "}", "{\"a\":[" + array + "]}", lines}) {
    EXPECT_EQ(list_of(text).size(), 2500U);
    EXPECT_FALSE(list_of(text).has_frequencies());
  }
  const std::string two = "a = [" + array + "]\nb = [" + array + "'x']";
  expect_refusal(two, "f:2: ", "2 lists");
  EXPECT_EQ(list_of(two, {.column = "b"}).size(), 2501U);
}

TEST(Reader, KeepsOnlyHunspellStemsThatAreWords) {
  const auto stems = [](const std::string& entries, const std::string& affixes) {
    return words_of("99\n" + entries, {.affixes = affixes});
  };
  EXPECT_EQ(stems("a/SX\nb/N\nb/S\nc/N\nd/O\ne/NZ\nf/NY\n",
                  "FORBIDDENWORD X\nNEEDAFFIX N\nONLYINCOMPOUND O\nSFX Z 0 0 .\nSFX Y 0 0/O .\n"),
            (Strings{"b", "e"}));
  EXPECT_EQ(stems("a\na/X\nb/X\nb\nc\n", "FORBIDDENWORD X"), Strings{"c"});
  EXPECT_EQ(stems("a/AaBb\nb/BAab\n", "FLAG long\nNEEDAFFIX Aa"), Strings{"b"});
  EXPECT_EQ(stems("a/7,12\nb/112,1\n", "FLAG num\nPSEUDOROOT 12"), Strings{"b"});
  EXPECT_EQ(stems("a/Sé\nb/è\n", "FLAG UTF-8\nNEEDAFFIX é"), Strings{"b"});
  EXPECT_EQ(stems("a/2\nb/1\n", "AF 2\nAF S\nAF SN # two\nNEEDAFFIX N"), Strings{"b"});
  EXPECT_EQ(stems("m\xB1ka\nr\xEAka/\xB3\n", "SET ISO8859-2\r\nNEEDAFFIX \xB3"), Strings{"mąka"});
  EXPECT_EQ(stems("a\\/b\\/c/S\nd\\/N\ne/N\nf po:N\ng\tx/N\nh/S st:N\n", "NEEDAFFIX N"),
            (Strings{"a/b/c", "d/n", "f", "g", "h"}));
  EXPECT_EQ(words_of("2\n10\nand/or\npen\npet\npat\nbat\n").size(), 7U);
}

TEST(Reader, NotesSyntaxAmongTheWords) {
  EXPECT_EQ(
      list_of("ban\npan%\npin\npen+\n").notes(),
      Strings{"f: read % + as letters in 2 words, such as \"pen+\" on line 4; if they are not, "
              "clean the file or check `format`; if they are, `format` set to lines takes "
              "each line as it is, with no note"});
  for (const std::string word :
       {"pen×NV", "word=pen", "pen|n", "pen(2)", ">pen", "'pen'", "pen\"", "m±ka"}) {
    const std::string text = "bat\npat\npet\n" + word + "\ncat\n";
    const Strings notes = list_of(text).notes();
    EXPECT_TRUE(notes.size() == 1 && notes[0].find(word) != std::string::npos) << word;
    EXPECT_TRUE(list_of(text, {.format = InputFormat::lines}).notes().empty());
    EXPECT_FALSE(list_of("[\"bat\", " + escape::json(word) + "]").notes().empty());
  }
  EXPECT_TRUE(
      list_of(R"(["it's", "'tis", "l’eau", "x-ray", "b2b", "a.m.", "👍🏽", "*️⃣", "ice cream"])")
          .notes()
          .empty());
}

TEST(Reader, SaysWhenATieDecidesTheCommonWords) {
  const WordList list = list_of("a 9\nb 5\nc 5\nd 5\ne 1\n");
  EXPECT_EQ(Dictionary(list, {.common_top = 2}).notes(),
            Strings{"`common_top` ends in a tie: of 3 equally frequent words, it took the "
                    "first 1 in code point order"});
  EXPECT_TRUE(Dictionary(list, {.common_top = 4}).notes().empty());
}

TEST(Reader, TellsFrequenciesFromRanks) {
  for (const char* text :
       {"pen 64\npet 1\npen 64\n", "word;rank;freq\npen;1;128,5\npet;2;1\n",
        R"({"pen": 128, "pet": 1})", "pen 0.128\npet 1e-3\n", "pen\t1,280\npet\t10\n",
        "pen\t128\npet\t1.125\n", "pen,128\npet,1.125\n", "#,word,count\n1,pen,128\n2,pet,1\n",
        "{'word': 'pen', 'count': 128}\n{'word': 'pet', 'count': 1}"}) {
    EXPECT_EQ(Dictionary(list_of(text)).rarity("pet"), 6U) << text;
  }
  for (const char* text : {"pen 1\npet 2\npat 3\n", "1,pen\n2,pet\n5,pat\n",
                           "word,rank\npen,9\npet,2\n", R"({"pen": 0, "pet": 1, "pat": 2})"}) {
    EXPECT_FALSE(list_of(text).has_frequencies()) << text;
  }
}

TEST(Reader, ParsesNumbersAsPeopleWriteThem) {
  using detail::parse_number;
  for (const auto& [text, value] : std::map<std::string, double>{{"900", 900},
                                                                 {".5", 0.5},
                                                                 {"7.", 7},
                                                                 {"7)", 7},
                                                                 {"2%", 2},
                                                                 {"1,234,567.25", 1234567.25},
                                                                 {"1'234", 1234},
                                                                 {"12,5", 12.5},
                                                                 {"1.5E+3", 1500},
                                                                 {"1e-23", 1e-23},
                                                                 {"1e-32000", 0}}) {
    EXPECT_EQ(parse_number(text), value) << text;
  }
  EXPECT_EQ(parse_number("1.234", true), 1234);
  for (const char* text :
       {".", "1e", "1e+", ".e1", "1e32000", "1e2.5", "1.2.3", "1.-2", "0x10", "-1", "inf"}) {
    EXPECT_EQ(parse_number(text), std::nullopt) << text;
  }
}

TEST(Reader, WeighsKnuthsCounts) {
  const Dictionary knuth(
      list_of("* a comment\naaaaa\nbbbbb+1\nccccc*100,,100,,,,324\nddddd 4\n* End\n"));
  EXPECT_EQ(knuth.rarity("aaaaa"), 10U);
  EXPECT_EQ(knuth.rarity("bbbbb"), 6U);
  EXPECT_EQ(knuth.rarity("ddddd"), 5U);
}

TEST(Reader, RefusesWithFileLineAndRemedy) {
  expect_refusal("", "f: ", "no words");
  expect_refusal("word,count,rank\n", "f: no words", "header");
  expect_refusal("const a = ['pen'];\nconst b = ['pet'];", "f:2: ", R"("a" or "b" with `column`)");
  expect_refusal(R"({"n": 1, "a": ["pen"], "b": ["pet", "pat", "bat"]})", "f:1: ", "`column`");
  expect_refusal(R"({"a": ["pen"]})", "f:1: ", "names no list", {.column = "b"});
  expect_refusal("{\"word\": \"pen\"}\n{\"ward\": \"pet\"}", "f:2: ", "no \"word\"");
  expect_refusal("['pen'\n'pet']", "f:2: ", "a comma");
  expect_refusal(R"(["pen", "\ud83d"])", "f:1: ", "UTF-8");
  expect_refusal("1,pen,9\n2,\",8\n3,pet,7\n4,say\",6\n5,pat,2\n6,bat,1\n", "f:2: ", "whole rows");
  expect_refusal(">a\nACGT\n>long one\n" + std::string(200, 'A') + "\n" + std::string(60, 'C'),
                 "f:3: ", "\"long one\" is past the limit of 255");
  expect_refusal("@a\nACGT\n+\nIIII\n@b\nACGA\n+\nII", "f:5: ", "quality");
  expect_refusal("<!DOCTYPE html>", "f: ", "web page");
  expect_refusal("# only this\n", "f: ", "no words");
  expect_refusal("pen\r\npet\rb\xE4r\n", "f:3: ", "`encoding`");
  expect_refusal("[\"pen\",\n\"b\xE4r\"]", "f:2: ", "`encoding`");
  expect_refusal("pen\n\x81\n", "f:2: ", "windows-1252", {.encoding = "windows-1252"});
  expect_refusal("pen\n", "f: ", "unknown `encoding`", {.encoding = "klingon"});
  expect_refusal("p\0e\0n\0\n\0"s, "f:1: ", "`encoding`");
  expect_refusal("PK\x03\x04....", "f: ", "CSV");
  expect_refusal("pen\npe\x1bt\n", "f:2: ", "control character");
  expect_refusal("pen\n" + std::string(256, 'a'), "f:2: ", "255 letters");
  expect_refusal("pen\n" + std::string((1U << 20U) + 1, 'a'), "f:2: ", "1 MiB");
  expect_refusal("[\"" + std::string(2U << 20U, 'a'), "f:1: ", "1 MiB");
  expect_refusal("pen\npet\n", "f: ", "`max_bytes`", {.max_bytes = 7});
  expect_refusal("english,french\ndog,chien\ncat,chat\n", "f:1: ", "`column`");
  expect_refusal("word,n\npen,1\n", "f:1: ", "names no column", {.column = "lemma"});
  expect_refusal("pen tool\npet animal\n", "f:1: ", "`format`");
  expect_refusal("word,count\npen,5\npet,-4\npat,2\n", "f:3: ", "frequency");
  expect_refusal("word,note\npen,x\n\"pet,y\npat,z\n", "f:3: ", "quote");
  expect_refusal("[\"pen\",\n\"pet\"", "f:2: ", "JSON");
  expect_refusal("[\"pen\"]\n[\"pet\", \"pat\"]", "f:2: ", "JSON");
  expect_refusal(R"({"a":[[[[[[[[1]]]]]]]]})", "f:1: ", "8 deep");
}

TEST(Reader, TakesOffOnlyTheMarksThatTheLinesAgreeOn) {
  EXPECT_EQ(words_of("etc.\npen\npet\n"), (Strings{"etc.", "pen", "pet"}));
  EXPECT_EQ(words_of("a.m.\np.m.\n"), (Strings{"a.m.", "p.m."}));
  EXPECT_EQ(words_of("-ing\n-ed\n1.5\n"), (Strings{"-ed", "-ing", "1.5"}));
  EXPECT_EQ(words_of("1.pen\n2.pet\n", {.format = InputFormat::lines}),
            (Strings{"1.pen", "2.pet"}));
}

TEST(Reader, SaysWhatAFileThatIsNoListSeemsToBe) {
  const std::string two =
      "The ladder leans on the wall, and nobody climbs it. It is old and green. ";
  for (const auto& [text, kind] : std::map<std::string, std::string>{
           {two + "So is the wall.", "prose"},
           {two + "It is\nolder than the house that it was made for. That is new.", "prose"},
           {"ann@example.org\nbob@example.org\n", "e-mail addresses"},
           {"{\\rtf1\\ansi\npen\\\npet}", "RTF"},
           {"\xEF\xBB\xBF<?xml version=\"1.0\"?>\n<a>pen</a>", "XML"}}) {
    expect_refusal(text, "f: th", kind);
    EXPECT_GT(list_of(text, {.format = InputFormat::words}).size(), 1U);
  }
  expect_refusal("\x89PNG\r\n", "f: ", "a picture");
  expect_refusal("\xFF\xD8\xFF\xE0", "f: ", "a picture");
}

TEST(Reader, GivesTheCandidatesOfAnAmbiguityAsData) {
  const auto choices = [](const std::string& text) {
    std::string all;
    try {
      list_of(text);
    } catch (const Error& error) {
      for (const Choice& choice : error.choices())
        all += plumbing::formatted("{}={}:{} ", choice.option, choice.value, choice.example);
    }
    return all;
  };
  EXPECT_EQ(choices("english,french\ndog,chien\ncat,chat\n"), "column=1:english column=2:french ");
  EXPECT_EQ(choices(R"({"a": ["pen", "pin"], "b": ["pet", "pat"]})"), "column=a: column=b: ");
  EXPECT_EQ(choices("pen tool\npet animal\n"),
            "input_format=words: input_format=definitions: input_format=lines: ");
}

TEST(Reader, ObeysItsOptions) {
  EXPECT_EQ(words_of("b\xE4r\n", {.encoding = "windows-1252"}), Strings{"bär"});
  EXPECT_EQ(words_of("a,b\nxx,pen\n", {.column = "B"}), Strings{"pen"});
  EXPECT_EQ(words_of("xx,pen\nyy,pet\n", {.column = "2"}), (Strings{"pen", "pet"}));
  EXPECT_EQ(words_of("ice cream\n", {.format = InputFormat::lines}), Strings{"ice cream"});
  EXPECT_EQ(words_of("Pam\npan\npa's\nñu\nÑu\n大\nb2\n", {.only_lowercase = true}),
            (Strings{"pan", "ñu", "大"}));
}

TEST(Reader, ReportsWhatItSkipsAndKeepsTheListOnFailure) {
  WordList list = list_of("My list\n\n# fine\npen\nice cream\npet\npat\nhot dog\nbat\n");
  EXPECT_EQ(list.notes(), (Strings{"f: skipped a title or header: \"My list\" on line 1",
                                   "f: skipped what is not one word: \"ice cream\" on line 5, and "
                                   "1 more; keep such lines with `format` set to lines"}));
  EXPECT_THROW(list.read_bytes("cat\n\xFF", "g"), Error);
  EXPECT_EQ(Dictionary(list).words(), four());
  EXPECT_TRUE(list_of("pen\n\n# fine\npet\n").notes().empty());
}

TEST(Reader, GivesTheSameWordsAndLinesWhereverItsBlocksEnd) {
  std::mt19937 random(5);  // NOLINT(*-generator-seed,cert-msc*)
  const Strings pieces = {"a", "b", "Ż", "大", "e\u0301"};
  std::string text;
  std::set<std::string> expected;
  for (int line = 0; line < 20'000; ++line) {
    std::string word;
    for (auto size = 1 + random() % 18; size > 0; --size)
      word += pieces[random() % (line % 2 == 0 ? 3 : 5)];
    text += word + Strings{"\n", "\r\n", "\r"}[random() % 3];
    expected.insert(normalize(word));
  }
  const auto read_in_drips = [&](std::string_view rest) {
    WordList list;
    list.read(
        [&](char* buffer, std::size_t size) {
          const std::size_t count =
              rest.copy(buffer, std::min<std::size_t>(size, 1 + random() % 40));
          rest.remove_prefix(count);
          return count;
        },
        "f");
    return Dictionary(list).words();
  };
  EXPECT_TRUE(read_in_drips(text) == Strings(expected.begin(), expected.end()));
  EXPECT_TRUE(error_of([&] { read_in_drips(text + "\xC5\n"); }).starts_with("f:20001: "));
}

}  // namespace
}  // namespace wordladder::test
