#include <algorithm>
#include <cmath>
#include <ranges>

#include "scenario.hpp"

namespace wordladder::test {
namespace {

static_assert(std::ranges::input_range<LadderRange>);

TEST(ShortestLadders, MatchBruteForceInCountOrderPagesAndSteps) {
  for_each_scenario(105, Scenario::Size::normal, [](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    for (int query = 0; query < 15; ++query) {
      const std::string from = scenario.any_word();
      const std::string to = scenario.any_word();
      const std::vector<Ladder> expected = scenario.oracle().shortest(from, to, true);
      const ShortestLadders found =
          searcher.shortest_ladders(from, to, {.allow_unlisted_end = true});
      ASSERT_EQ(found.count(), std::to_string(expected.size())) << from << " " << to;
      ASSERT_EQ(collect(found.all()), expected);

      const auto offset = static_cast<std::ptrdiff_t>(scenario.below(expected.size() + 1));
      ASSERT_EQ(collect(found.all(std::to_string(offset))),
                std::vector(expected.begin() + offset, expected.end()));

      std::set<std::pair<std::string, std::string>> steps;
      for (const Ladder& ladder : expected) {
        for (std::size_t i = 1; i < ladder.size(); ++i) steps.emplace(ladder[i - 1], ladder[i]);
      }
      found.for_each_step(
          [&](const std::string& a, const std::string& b) { EXPECT_EQ(steps.erase({a, b}), 1U); });
      ASSERT_TRUE(steps.empty());
    }
  });
}

TEST(ShortestLadders, CountAndPageFarPast64Bits) {
  const Strings words = forks(127);
  const ShortestLadders found =
      Searcher(Dictionary(WordList(words))).shortest_ladders(std::string(254, 'a'), words.back());
  EXPECT_EQ(found.count(), "170141183460469231731687303715884105728");

  // The ladder at 2^64 + 1 turns the other way at exactly those two forks.
  LadderRange page = found.all("18446744073709551617");
  const Ladder& ladder = *page.next();
  for (std::size_t fork = 0; fork < 127; ++fork) {
    EXPECT_EQ(ladder[2 * fork + 1][2 * fork] == 'b', fork == 126 || fork == 126 - 64) << fork;
  }
  EXPECT_EQ(collect(found.all("170141183460469231731687303715884105727")).size(), 1U);
  EXPECT_EQ(*found.all("0010").next(), *found.all("10").next());
  EXPECT_THROW((void)found.all("-1"), Error);
}

TEST(ShortestLadders, CrossALargeCliqueBetweenTwoWideLayers) {
  constexpr char32_t width = 300;
  Strings words{encode({U'c', U'z'})};
  for (char32_t i = 0; i < width; ++i) {
    for (const char32_t first : {U'a', U'b'}) words.push_back(encode({first, U'一' + i}));
    for (const char32_t first : {U'b', U'c'}) words.push_back(encode({first, U'一' + width + i}));
  }
  Searcher searcher{Dictionary(WordList(words))};
  EXPECT_EQ(searcher.shortest_ladders("ay", "cz").count(), std::to_string(width * width));
}

TEST(Sample, IsUniformOverLaddersAndNotOverBranches) {
  const ShortestLadders found = Searcher(Dictionary::english()).shortest_ladders("head", "tail");
  const ShortestLadders many = Searcher(Dictionary::english()).shortest_ladders("black", "white");
  for (const ShortestLadders& ladders : {found, many}) {
    const std::vector<Ladder> all = collect(ladders.all());
    ASSERT_GT(all.size(), 2U);
    constexpr double expected = 400;
    std::map<Ladder, double> drawn;
    for (const Ladder& ladder : ladders.sample(400 * all.size(), 7)) ++drawn[ladder];
    ASSERT_EQ(drawn.size(), all.size());
    double chi_square = 0;
    for (const Ladder& ladder : all) chi_square += std::pow(drawn[ladder] - expected, 2) / expected;
    const auto freedom = static_cast<double>(all.size() - 1);
    EXPECT_LT(chi_square, freedom + 4 * std::sqrt(2 * freedom));
  }
  EXPECT_EQ(collect(many.sample(9, 1)), collect(many.sample(9, 1)));
  EXPECT_NE(collect(many.sample(9, 1)), collect(many.sample(9, 2)));
}

std::uint64_t step_cost(const Scenario& scenario, Cost cost, const std::string& from,
                        const std::string& next, bool last) {
  if (cost == Cost::frequency) return scenario.rarity(next);
  if (cost == Cost::uncommon) return last || scenario.is_common(next) ? 0 : 1;
  const std::u32string a = decode(from);
  const std::u32string b = decode(next);
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  return std::max(*in_a, *in_b) - std::min(*in_a, *in_b);
}

// Bellman-Ford over whole ladders, compared by cost, then length, then words.
std::pair<std::uint64_t, Ladder> cheapest_by_relaxing(const Scenario& scenario, Cost cost,
                                                      const std::string& from,
                                                      const std::string& to) {
  using Way = std::tuple<std::uint64_t, std::size_t, Ladder>;
  std::map<std::string, Way> best{{from, {0, 1, {from}}}};
  for (std::set<std::string> changed{from}; !changed.empty();) {
    const std::string word = changed.extract(changed.begin()).value();
    if (word == to) continue;
    Strings choices = scenario.oracle().neighbors(word);
    if (scenario.oracle().is_step(word, to)) choices.push_back(to);
    for (const std::string& next : choices) {
      auto [total, length, ladder] = best[word];
      ladder.push_back(next);
      const Way way{total + step_cost(scenario, cost, word, next, next == to), length + 1, ladder};
      if (best.contains(next) && best[next] <= way) continue;
      best[next] = way;
      changed.insert(next);
    }
  }
  return {std::get<0>(best[to]), std::get<2>(best[to])};
}

TEST(Cheapest, MatchesBruteForceUnderEveryCost) {
  for_each_scenario(75, Scenario::Size::normal, [](Scenario& scenario) {
    Searcher searcher(scenario.dictionary());
    const bool large = scenario.oracle().words().size() > 120;
    for (const Cost cost : {Cost::uncommon, Cost::frequency, Cost::alphabet}) {
      if (cost == Cost::alphabet && scenario.moves() != Moves{}) {
        EXPECT_THROW((void)searcher.cheapest("a", "b", {cost}), Error);
        continue;
      }
      for (int query = 0; query < (large && cost != Cost::alphabet ? 1 : 6); ++query) {
        const std::string from = scenario.any_word();
        const std::string to = scenario.any_word();
        const Solution found = searcher.cheapest(from, to, {cost, true});
        ASSERT_EQ(std::pair(found.cost.value_or(0), found.ladder),
                  cheapest_by_relaxing(scenario, cost, from, to));
      }
    }
  });
  EXPECT_THROW((void)Searcher(Dictionary::english()).cheapest("cold", "warm", {Cost::frequency}),
               Error);
}

}  // namespace
}  // namespace wordladder::test
