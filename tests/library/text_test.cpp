#include "scenario.hpp"
#include "text/phrases.hpp"
#include "text/tame_run.hpp"

namespace wordladder::test {
namespace {

TEST(Letters, AreWhatAReaderSeesAsOne) {
  EXPECT_EQ(letters("Ba\u0308R"), (Strings{"b", "ä", "r"}));
  EXPECT_EQ(letters("नील"), (Strings{"नी", "ल"}));
  EXPECT_EQ(letters("👨‍👩‍👧🇵🇱🇩🇪👍🏽").size(), 4U);
  EXPECT_EQ(letters("\u1112\u1161\u11AB"), Strings{"한"});
  EXPECT_EQ(normalize("a\u0307\u0323"), normalize("a\u0323\u0307"));
}

TEST(Letters, FoldOneForOneAndFollowNoLocale) {
  EXPECT_EQ(normalize("MAẞ"), "maß");
  EXPECT_EQ(normalize("İIı"), "iiı");
  EXPECT_EQ(normalize("ΣΟΦΟΣ"), "σοφος");
  EXPECT_EQ(normalize("J\u030C"), "ǰ");

  const Dictionary greek(WordList(Strings{"ΛΟΓΟΣ", "λογος", "λογοι", "λογοτ", "µα"}));
  EXPECT_EQ(greek.words(), (Strings{"λογοι", "λογος", "λογοτ", "µα"}));
  EXPECT_TRUE(greek.contains("λογοσ"));
  EXPECT_TRUE(greek.contains("μα"));
}

TEST(Letters, OrderWordsByCodePointAndNotByLetter) {
  // As letters, ก comes before กั. As code points, เ comes after the vowel sign.
  const Dictionary thai(WordList(Strings{"กเ", "กัเ"}));
  EXPECT_EQ(thai.neighbors("ขเ"), (Strings{"กัเ", "กเ"}));
}

TEST(Words, AreRefusedWhenEmptyOverlongOrNotText) {
  EXPECT_EQ(normalize(std::string(255, 'A')).size(), 255U);
  for (const std::string& bad :
       {std::string(256, 'a'), encode(std::u32string(256, U'ż')), std::string(" "),
        std::string("a\x1b[0m"), std::string("a\xFF"), std::string("\xED\xA0\x80")}) {
    EXPECT_THROW((void)normalize(bad), Error) << bad;
  }
  EXPECT_EQ(error_of([] { (void)normalize("a\x1b"); }),
            "the word \"a\\u001b\" holds a control character");
}

TEST(Words, ShowWhichLettersChanged) {
  using Positions = std::vector<std::size_t>;
  EXPECT_EQ(changed_letters("bar", "BÄR"), Positions{1});
  EXPECT_EQ(changed_letters("be", "bee"), Positions{2});
  EXPECT_EQ(changed_letters("bee", "be"), Positions{});
  EXPECT_EQ(split_words("a->b → c,d  e"), (Strings{"a", "b", "c", "d", "e"}));
}

TEST(ByteWindow, AnswersForEachByteOnEveryProcessor) {
  std::mt19937 random(1);  // NOLINT(*-generator-seed,cert-msc*)
  for (int round = 0; round < 5000; ++round) {
    const auto first = static_cast<unsigned>(random() % 256);
    const unsigned last = std::min(first + static_cast<unsigned>(random() % 3 * 40), first | 0x7FU);
    std::string bytes;
    std::uint64_t expected = 0;
    for (unsigned at = 0; at < 64; ++at) {
      const auto byte = static_cast<unsigned>(random() % 256);
      bytes += static_cast<char>(byte);
      if (byte >= first && byte <= last) expected |= std::uint64_t{1} << at;
    }
    const detail::ByteWindow window(bytes.data());
    ASSERT_EQ(window.within(first, last), expected);
    ASSERT_EQ(window.within_portably(first, last), expected);
  }
}

TEST(TameRuns, AreFoundByTheWindowAsByTheByte) {
  std::mt19937 random(1);  // NOLINT(*-generator-seed,cert-msc*)
  const Strings pieces = {"q", "q", "q", "q", "\n", "\r\n", "ż", "я", "Q", "/", "×", "'"};
  for (std::size_t round = 0; round < 20'000; ++round) {
    std::string text;
    while (text.size() < 200) {
      if (random() % 100 == 0) text += static_cast<char>(random());
      text += pieces[random() % (round % pieces.size() + 1)];
    }
    using Line = std::tuple<const char*, std::size_t, std::size_t>;
    text.append(detail::ByteWindow::size, '\0');
    std::vector<Line> expected;
    std::string_view rest = text;
    while (rest[0] != '/' && rest[0] != '`') {
      const detail::TameRun run = detail::scan_tame(rest);
      const std::size_t end = run.bytes + (rest[run.bytes] == '\r' ? 1 : 0);
      if (rest[end] != '\n' || end >= detail::ByteWindow::size) break;
      expected.emplace_back(text.data() + (text.size() - rest.size()), run.bytes, run.letters);
      rest.remove_prefix(end + 1);
    }
    std::vector<Line> found;
    const char* const stop = detail::for_each_tame_line(
        text.data(), [&](const char* line, detail::TameRun run, bool has_signs) {
          const std::string_view own(line, run.bytes);
          EXPECT_TRUE(has_signs ||
                      (own.find_first_of("$%()*+/:<=>?@[\\]^_`{|}~") == std::string::npos &&
                       own.find("×") == std::string::npos && !own.starts_with('\'')))
              << own;
          found.emplace_back(line, run.bytes, run.letters);
        });
    ASSERT_TRUE(found == expected && stop == rest.data()) << text;
  }
}

TEST(TameRuns, HoldOnlyLettersThatStandAlone) {
  Strings words;
  std::set<std::string> expected;
  for (char32_t point = 1; point < 0x800; ++point) {
    const std::string word = encode({U'a', point, point, U'e'});
    if (detail::scan_tame(word).bytes < word.size()) continue;
    ASSERT_EQ(letters(word).size(), 4U) << word;
    words.push_back(word);
    expected.insert(normalize(word));
  }
  ASSERT_GT(words.size(), 700U);
  const Dictionary dictionary{WordList(words)};
  for (const std::string& word : words) ASSERT_TRUE(dictionary.contains(word)) << word;
  for (const std::string& word : dictionary.words()) ASSERT_TRUE(expected.contains(word)) << word;
}

TEST(Escapes, KeepTextAsText) {
  EXPECT_EQ(escape::json("a\"\\\n\xFFż"), R"("a\"\\\u000a\ufffdż")");
  EXPECT_EQ(escape::csv("=1+1"), "\"'=1+1\"");
  for (const std::string sign : {"＝", "＋", "－", "＠"})
    EXPECT_EQ(escape::csv(sign), "\"'" + sign + '"');
  EXPECT_EQ(escape::csv("a,\"b"), R"("a,""b")");
  EXPECT_EQ(escape::xml("<a href='&\">"), "&lt;a href=&#39;&amp;&quot;&gt;");
  EXPECT_EQ(escape::dot("a\"\\"), R"("a\"\\")");
  EXPECT_EQ(escape::terminal(encode({U'a', 0x202E}) + "\xC3"), "a\\u202e\\xc3");
}

TEST(Text, WritesADecimalWithTheDigitsThatItWasGiven) {
  for (const std::string text :
       {"0.0", "1.0", "0.9", "0.3333", "0.0001", "0.29", "1234.5", "100.0",
        "0.00000000000000000015", "23135851162.0", "50000000000000000000.0"})
    EXPECT_EQ(plumbing::decimal(std::stod(text)), text);
}

}  // namespace
}  // namespace wordladder::test
