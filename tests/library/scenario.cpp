#include "scenario.hpp"

#include <algorithm>
#include <bit>

namespace wordladder::test {

Scenario::Scenario(unsigned seed, Size size) : random_(seed), shape_((seed + seed / 15) % 5) {
  const unsigned mix = seed % 15 + 1;
  moves_ = {(mix & 1U) != 0, (mix & 2U) != 0, (mix & 4U) != 0, (mix & 8U) != 0};
  if (size == Size::tiny) shape_ %= 3;
  std::size_t entries = 14;
  if (size != Size::tiny) entries = shape_ == 4 ? 500 : 20 + below(100);

  WordList list;
  WordList common;
  for (std::size_t i = 0; i < entries; ++i) {
    const std::string word = random_word();
    const unsigned frequency = 1U << below(7);
    list.add(word, frequency);
    frequencies_[word] += frequency;
    if (below(3) > 0 && common_.insert(word).second) common.add(word);
  }
  avoided_ = random_word();
  common_.erase(avoided_);
  Strings accepted;
  for (const auto& [word, frequency] : frequencies_) {
    if (word != avoided_) accepted.push_back(word);
  }
  oracle_ = BruteForce(accepted, moves_);
  dictionary_ = Dictionary(
      list, {.moves = moves_, .common = common, .avoid = {avoided_}, .threads = 1 + seed % 3});
}

std::string Scenario::random_word() {
  if (shape_ == 4) {
    std::u32string word{static_cast<char32_t>(U'一' + below(80))};
    if (below(8) > 0) word += static_cast<char32_t>(U'一' + below(2));
    if (word.size() == 2 && below(8) == 0) word += word[0];
    return encode(word);
  }
  const std::array<std::u32string, 4> alphabets = {U"ab", U"abc", U"zżя大", U"adgmz"};
  const std::array<std::size_t, 4> lengths = {4, 3, 2, 3};
  std::u32string word(lengths[shape_] + (below(3) == 0 ? below(3) : 1) - 1, U'a');
  for (char32_t& letter : word) letter = alphabets[shape_][below(alphabets[shape_].size())];
  return encode(word);
}

std::string Scenario::any_word() {
  if (below(3) > 0)
    return *std::next(oracle_.words().begin(),
                      static_cast<std::ptrdiff_t>(below(oracle_.words().size())));
  const std::string word = random_word();
  return word == avoided_ ? word + "a" : word;
}

unsigned Scenario::rarity(const std::string& word) const {
  unsigned highest = 0;
  for (const auto& [other, frequency] : frequencies_) highest = std::max(highest, frequency);
  const unsigned own = frequencies_.contains(word) ? frequencies_.at(word) : 0;
  return static_cast<unsigned>(std::max(0, std::countl_zero(own) - std::countl_zero(highest) - 1));
}

Strings chain(std::size_t steps) {
  Strings words{std::string(40, 'a')};
  for (std::size_t step = 0; step < steps; ++step) {
    words.push_back(words.back());
    ++words.back()[step % 40];
  }
  return words;
}

Strings forks(std::size_t count) {
  Strings words;
  std::string word(2 * count, 'a');
  for (std::size_t fork = 0; fork < count; ++fork) {
    words.emplace_back(word)[2 * fork] = 'b';
    words.emplace_back(word)[2 * fork + 1] = 'b';
    words.push_back(word.replace(2 * fork, 2, "bb"));
  }
  return words;
}

}  // namespace wordladder::test
