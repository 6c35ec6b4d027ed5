#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "brute_force.hpp"

namespace wordladder::test {

// A random list with frequencies, common words and avoided words. Any 15 seeds in a row have every
// mix of moves. The first 75 have each mix in each shape: dense, sparse, non-ASCII, or with hubs.
class Scenario {
 public:
  enum class Size : std::uint8_t { tiny, normal };

  explicit Scenario(unsigned seed, Size size = Size::normal);

  std::size_t below(std::size_t bound) { return random_() % bound; }
  // Usually listed, sometimes not, never avoided.
  std::string any_word();
  [[nodiscard]] unsigned rarity(const std::string& word) const;
  [[nodiscard]] bool is_common(const std::string& word) const { return common_.contains(word); }

  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] const BruteForce& oracle() const { return oracle_; }
  [[nodiscard]] const Dictionary& dictionary() const { return dictionary_; }

 private:
  std::string random_word();

  std::mt19937 random_;
  unsigned shape_;
  Moves moves_;
  std::map<std::string, unsigned> frequencies_;
  std::set<std::string> common_;
  std::string avoided_;
  BruteForce oracle_{{}, {}};
  Dictionary dictionary_{WordList()};
};

template <class Test>
void for_each_scenario(unsigned count, Scenario::Size size, const Test& test) {
  for (unsigned seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Scenario scenario(seed, size);
    test(scenario);
  }
}

inline std::vector<Ladder> collect(LadderRange range) {
  std::vector<Ladder> ladders;
  for (const Ladder& ladder : range) ladders.push_back(ladder);
  return ladders;
}

inline std::string pack_text(const std::vector<Puzzle>& puzzles,
                             PackFormat format = PackFormat::jsonl) {
  std::string text;
  write_pack(puzzles, format, [&](std::string_view piece) { text += piece; });
  return text;
}

// The message of the Error that `action` throws.
template <class Action>
std::string error_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

// `steps` + 1 words in a single chain.
Strings chain(std::size_t steps);

// `count` two-way forks in a row, from all a's to all b's: 2^count shortest ladders.
Strings forks(std::size_t count);

inline bool fits(const std::string& pattern, const std::string& word) {
  return std::ranges::equal(decode(pattern), decode(word), [](char32_t wanted, char32_t letter) {
    return wanted == '?' || wanted == letter;
  });
}

}  // namespace wordladder::test
