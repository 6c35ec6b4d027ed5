#include <algorithm>

#include "leetcode_bounds.hpp"
#include "scenario.hpp"

namespace wordladder::test {
namespace {

TEST(LeetCode, ReadsEveryPastedForm) {
  for (const char* text : {
           R"(beginWord = "hit", endWord = "cog", wordList = ["hot","cog"])",
           "Example 1:\n\nInput: beginWord = \"hit\", endWord = \"cog\", wordList = "
           "[\"hot\",\"cog\"]\nOutput: 5\nExplanation: \"hit\" -> \"hot\"",
           "输入：beginWord = “hit”，endWord = “cog”，wordList = "
           "[“hot”，“cog”]\n输出：5\n解释：一个最短转换序列",
           "sk == endWord\r\n**Input:**\r\nbeginWord =\r\n\"hit\"\r\nendWord "
           "=\r\n'cog'\r\nwordList =\r\n[\"hot\",\r\n\"cog\"]",
           "\xEF\xBB\xBF\"hit\"\n\"cog\"\n[\"hot\",\"cog\"]\n",
       }) {
    const LeetCodeProblem problem = parse_leetcode(text);
    EXPECT_EQ(problem.begin + " " + problem.end, "hit cog") << text;
    EXPECT_EQ(problem.words, (Strings{"hot", "cog"}));
  }
  EXPECT_TRUE(parse_leetcode("\"a\"\n\"b\"\n[]").words.empty());
  EXPECT_EQ(error_of([] { (void)parse_leetcode("beginWord = \"a\",\nwordList = [\"a\"]", "p"); }),
            "p:2: expected endWord =, found the end");
  EXPECT_EQ(error_of([] { (void)parse_leetcode("\"a\"\n\"b\"\n[\"a\" \"b\"]", "p"); }),
            "p:3: expected a comma or ] in wordList, found \"\"b\"]\"");
}

TEST(LeetCode, APasteShowsItsProblem) {
  const std::string input = "beginWord = 'a', endWord = 'b', wordList = ['b']\n";
  for (const auto& [text, number] : std::vector<std::pair<std::string, int>>{
           {input, 127},
           {"126. Word Ladder II\n" + input, 126},
           {"126. 单词接龙 II\n'a'\n'b'\n['b']", 126},
           {input + "def findLadders(self):", 126},
           {"'a' 'b' ['b']\n**Output:**\n[[\"a\",\"b\"]]", 126},
           {input + "Output\n2\nExpected\n[]", 126},
           {"127. Word Ladder\n" + input + "Similar Questions\nWord Ladder II", 127},
           {input + "Output: 2\nSimilar Questions\nWord Ladder II", 127},
           {"433. Minimum Genetic Mutation\n'A'\n'C'\n['C']", 433},
       }) {
    EXPECT_EQ(static_cast<int>(parse_leetcode_cases(text).task), number) << text;
  }
}

TEST(LeetCode, ReadsEveryCase) {
  for (const char* text : {
           "Input: beginWord = \"a\", endWord = \"b\", wordList = [\"b\"]\nOutput: 2\nExample 2:\n"
           "Input: beginWord = \"c\", endWord = \"d\", wordList = []\nwordList = "
           "set(wordList)\nwordList = []",
           "\"a\"\n\"b\"\n[\"b\"]\n\"c\"\n\"d\"\n[]",
           "Case 1: 'a', 'b', ['b']\nOutput: 2\n\"a\" -> \"b\"\nCase 2: 'c', 'd', []\n0",
           "startGene = \"a\", endGene = \"b\", bank = [\"b\"]\nbank = [], startGene = \"c\", "
           "endGene = \"d\"",
           "start: \"a\"\nend: \"b\"\nbank: [\"b\"]\nreturn: 1\nstart = \"c\", end = \"d\", bank = "
           "[]\nstart = 0",
       }) {
    const LeetCodePaste paste = parse_leetcode_cases(text);
    std::string cases;
    for (const LeetCodeProblem& each : paste.cases) cases += format_leetcode(each);
    EXPECT_EQ(cases, "\"a\"\n\"b\"\n[\"b\"]\n\"c\"\n\"d\"\n[]\n") << text;
    EXPECT_EQ(paste.task == LeetCodeTask::mutations, std::string(text).starts_with("start"));
  }
  EXPECT_EQ(error_of([] { (void)parse_leetcode_cases("'a' 'b' []\n'c'\n'd'\n", "p"); }),
            "p:4: expected wordList in square brackets, found the end");
}

// The traps that this case holds.
void add_traps(const LeetCodeProblem& problem, std::set<std::string>& traps) {
  const auto& [begin, end, words] = problem;
  Searcher searcher(Dictionary(WordList(words), {.threads = 1}));
  const ShortestLadders ladders = searcher.shortest_ladders(begin, end);
  const std::size_t length = ladders.best().length();
  const auto has = [](const std::string& word, const char* letters) {
    return word.find_first_of(letters) != std::string::npos;
  };
  const bool end_listed = std::ranges::count(words, end) > 0;
  EXPECT_LE(std::stoul(ladders.count()) * length, 100'000U);
  if (!end_listed && searcher.length(begin, end, {.allow_unlisted_end = true}) > 0)
    traps.insert("unlisted end");
  if (end_listed && length == 0) traps.insert("no ladder");
  if (length > 0 && std::ranges::count(words, begin) > 0) traps.insert("listed start");
  if (length > 0 && has(end, "zT") && !has(begin, "zT")) traps.insert("last letter");
  if (length == 2) traps.insert("adjacent ends");
  if (length > changed_letters(begin, end).size() + 1) traps.insert("detour");
  if (std::stoul(ladders.count()) >= 6) traps.insert("ties");
}

TEST(LeetCode, RandomCasesKeepTheBoundsAndHoldEveryTrap) {
  for (const unsigned number : {126U, 127U, 433U}) {
    for (unsigned seed = 0; seed < 12; ++seed) {
      std::set<std::string> traps;
      for (unsigned index = 0; index < 8; ++index) {
        const LeetCodeProblem problem = random_leetcode_case(leetcode_task(number), seed, index);
        expect_within_bounds(problem, leetcode_task(number));
        add_traps(problem, traps);
      }
      EXPECT_EQ(traps.size(), 7U) << number << " " << seed << testing::PrintToString(traps);
    }
  }
}

}  // namespace
}  // namespace wordladder::test
