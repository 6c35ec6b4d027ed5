#include <algorithm>
#include <numeric>

#include "dictionary/dictionary_state.hpp"
#include "graph/many_sources.hpp"
#include "scenario.hpp"
#include "text/utf8.hpp"

namespace wordladder::test {
namespace {

struct Truth {
  Stats stats;
  std::vector<std::uint64_t> histogram{0};
  std::set<std::pair<std::string, std::string>> edges;
};

Truth truth_of(const BruteForce& oracle) {
  Truth truth;
  for (const std::string& word : oracle.words()) {
    const auto distances = oracle.distances(word);
    const std::uint64_t degree = oracle.neighbors(word).size();
    ++truth.stats.words;
    truth.stats.components += distances.begin()->first == word ? 1U : 0U;
    truth.stats.isolated += degree == 0 ? 1U : 0U;
    truth.stats.max_degree = std::max(truth.stats.max_degree, degree);
    truth.stats.largest_component =
        std::max<std::uint64_t>(truth.stats.largest_component, distances.size());
    for (const auto& [other, steps] : distances) {
      if (other <= word) continue;
      truth.histogram.resize(std::max(truth.histogram.size(), steps + 1));
      ++truth.histogram[steps];
      if (steps == 1) truth.edges.emplace(word, other);
    }
  }
  truth.stats.edges = truth.edges.size();
  return truth;
}

void expect_true_analysis(const Dictionary& dictionary, const BruteForce& oracle,
                          const AnalysisOptions& options = {}) {
  Truth truth = truth_of(oracle);
  EXPECT_EQ(stats(dictionary, options), truth.stats);
  EXPECT_EQ(distance_histogram(dictionary, options), truth.histogram);

  const Ladder longest = longest_ladder(dictionary, options);
  ASSERT_EQ(longest.size(), oracle.words().empty() ? 0 : truth.histogram.size());
  for (std::size_t i = 1; i < longest.size(); ++i)
    EXPECT_TRUE(oracle.is_step(longest[i - 1], longest[i]));
  if (!longest.empty()) {
    EXPECT_EQ(oracle.distances(longest.front()).at(longest.back()) + 1, longest.size());
  }

  const EdgeReader next_edge = edges(dictionary, options);
  while (const auto edge = next_edge()) {
    ASSERT_EQ(truth.edges.erase(std::minmax(edge->first, edge->second)), 1U);
  }
  EXPECT_TRUE(truth.edges.empty());
}

Strings random_dna(std::size_t count, std::size_t length) {
  std::mt19937 random(static_cast<unsigned>(count));
  Strings words(count, std::string(length, 'a'));
  for (std::string& word : words) {
    for (char& letter : word) letter = "acgt"[random() % 4];
  }
  return words;
}

TEST(Analysis, MatchesBruteForce) {
  for_each_scenario(75, Scenario::Size::normal, [](Scenario& scenario) {
    expect_true_analysis(scenario.dictionary(), scenario.oracle());
    Strings threes(scenario.oracle().words().begin(), scenario.oracle().words().end());
    std::erase_if(threes, [](const std::string& word) { return decode(word).size() != 3; });
    expect_true_analysis(scenario.dictionary(), BruteForce(threes, scenario.moves()),
                         {.length = 3});
  });
}

TEST(Analysis, MatchesBruteForceOnComponentsOfSeveralHundredWords) {
  for (const Strings& words : {random_dna(400, 5), random_dna(1500, 4), chain(280), Strings{}}) {
    expect_true_analysis(Dictionary(WordList(words), {.threads = 3}), BruteForce(words, {}));
  }
}

void expect_kernels_like_single_searches(const detail::Adjacency& links) {
  using namespace detail;
  std::vector<Node> sources(ManySources::width - 3);
  std::iota(sources.begin(), sources.end(), 100);

  for (const Kernel kernel : {Kernel::portable, best_kernel()}) {
    ManySources together(kernel);
    together.start(links, sources);
    LevelSearch alone;
    for (std::size_t level = 1; level < 7; ++level) {
      const std::uint64_t pairs = together.step();
      std::uint64_t expected = 0;
      for (std::size_t source = 0; source < sources.size(); ++source) {
        const Wave& wave = alone.flood(links, {{&sources[source], 1}}, level);
        if (wave.last_level() == level) expected += wave.frontier().size();
        for (const Node node : wave.frontier()) ASSERT_TRUE(together.reached(node).has(source));
      }
      ASSERT_EQ(pairs, expected);
    }
  }
}

TEST(ManySources, EveryKernelAgreesWithOneSearchPerSource) {
  const Dictionary plain(WordList(random_dna(3000, 5)));
  expect_kernels_like_single_searches(detail::state_of(plain).graph(5).links());

  Strings words;
  for (char32_t letter = U'一'; letter < U'一' + 1500; ++letter) {
    words.push_back(encode({U'a', letter}));
    if (letter % 3 == 0) words.push_back(encode({U'b', letter}));
  }
  const Dictionary cliques{WordList(words)};
  const detail::Adjacency& links = detail::state_of(cliques).graph(2).links();
  ASSERT_GT(links.hub_count(), 0U);
  expect_kernels_like_single_searches(links);
}

TEST(Batch, HandsOverLongLaddersInOrder) {
  Strings words(2000);
  for (char32_t at = 0; at < words.size(); ++at)
    words[at] = encode({U'一' + (at + 1) / 2, U'一' + at / 2});
  std::vector<WordPair> pairs(600);
  for (std::size_t at = 0; at < pairs.size(); ++at)
    pairs[at] = {at % 7 == 0 ? "" : std::string_view(words[at]), words.back()};
  std::size_t next = 0;
  const auto visit = [&](std::size_t index, const Solution& solution) {
    EXPECT_EQ(index, next++);
    EXPECT_EQ(solution.length(), words.size() - index);
  };
  const auto refuse = [&](std::size_t index, const Error& /*error*/) { EXPECT_EQ(index, next++); };
  for_each_solution(Dictionary(WordList(words), {.threads = 3}), pairs, visit,
                    {.on_error = refuse});
  EXPECT_EQ(next, pairs.size());
}

TEST(Batch, MatchesSingleQueriesAndReportsBadPairsInOrder) {
  for_each_scenario(75, Scenario::Size::normal, [](Scenario& scenario) {
    Strings words(4000);
    for (std::string& word : words) word = scenario.any_word();
    words[7] = words[3001] = "";
    std::vector<WordPair> pairs;
    for (std::size_t i = 0; i < words.size(); i += 2) pairs.push_back({words[i], words[i + 1]});
    std::vector<std::size_t> bad;
    const BatchOptions options{
        .on_error = [&](std::size_t index, const Error& /*error*/) { bad.push_back(index); }};

    const auto lengths = batch_lengths(scenario.dictionary(), pairs, options);
    ASSERT_EQ(bad, (std::vector<std::size_t>{3, 1500}));
    const auto solutions = batch_solve(scenario.dictionary(), std::span(pairs).first(300), options);
    Searcher searcher(scenario.dictionary());
    for (std::size_t i = 4; i < 1500; ++i) {
      ASSERT_EQ(lengths[i], searcher.length(pairs[i].from, pairs[i].to));
      if (i < 300) {
        ASSERT_EQ(solutions[i].ladder, searcher.solve(pairs[i].from, pairs[i].to).ladder);
      }
    }
    EXPECT_THROW((void)batch_lengths(scenario.dictionary(), pairs), Error);
  });
}

// Few pairs are searched singly, many with few starts once from each start, and those with starts
// close together all at once.
TEST(Batch, CountsTheRungsOfOneLongLadderHoweverItsSearchesAreShared) {
  Strings rungs;
  for (char32_t at = 0; at < 1500; ++at) {
    const std::u32string letters{U'一' + (at + 1) / 2, U'一' + at / 2};
    detail::append_utf8(rungs.emplace_back(), letters);
  }
  const Dictionary dictionary{WordList(rungs)};
  unsigned seed = 0;
  for (const auto& [count, starts, apart] :
       {std::array<std::size_t, 3>{400, 1500, 1}, {4000, 300, 5}, {4000, 300, 1}, {300, 8, 1}}) {
    std::mt19937 random(seed++);
    std::vector<WordPair> pairs;
    std::vector<std::size_t> expected;
    while (pairs.size() < count) {
      const std::size_t from = random() % starts * apart;
      const std::size_t to = random() % rungs.size();
      pairs.push_back({rungs[from], rungs[to]});
      expected.push_back(std::max(from, to) - std::min(from, to) + 1);
    }
    EXPECT_EQ(batch_lengths(dictionary, pairs), expected);
  }
}

}  // namespace
}  // namespace wordladder::test
