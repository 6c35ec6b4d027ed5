// Test cases for a learner's own solution. Each is built around one trap, as purely random words
// would hardly ever be joined by a ladder.

#include <algorithm>
#include <set>
#include <wordladder/leetcode.hpp>

#include "leetcode/cases.hpp"
#include "support/random.hpp"

namespace wordladder {
namespace {

enum class Trap : std::uint8_t {
  dead_ends,
  unlisted_end,
  listed_start,
  last_letter,
  adjacent_ends,
  many_ties,
  no_ladder,
  full_list,
};
constexpr std::uint64_t trap_count = 8;

using detail::is_rude;

class CaseMaker {
 public:
  CaseMaker(LeetCodeTask task, Trap trap, std::uint64_t seed)
      : bounds_(detail::bounds_of(task)), trap_(trap), random_(seed) {}

  LeetCodeProblem make() {
    const std::size_t shortest =
        std::max<std::size_t>(bounds_.shortest, trap_ == Trap::adjacent_ends ? 1 : 3);
    while (words_.empty() || is_rude(begin_) || std::ranges::any_of(words_, is_rude)) {
      begin_.resize(between(shortest, bounds_.longest));
      for (char& letter : begin_)
        letter = bounds_.alphabet[random_.below(bounds_.alphabet.size() - 1)];
      words_.clear();
      known_.clear();
      lay_ladders();
    }
    const bool full = trap_ == Trap::full_list;
    const std::size_t size =
        std::min(bounds_.most_words - 1, full ? SIZE_MAX : 2 * words_.size() + random_.below(8));
    for (std::size_t tries = 4 * size; tries > 0 && words_.size() < size; --tries) {
      // Drawn apart, as compilers evaluate arguments in different orders.
      const std::size_t position = random_.below(begin_.size());
      const std::string word = changed(words_[random_.below(words_.size())], position);
      if (!is_rude(word)) add(word);
    }
    std::erase_if(words_, [&](const std::string& word) { return must_go(word); });
    if (trap_ == Trap::listed_start) words_.push_back(begin_);
    random_.shuffle(words_);
    return {begin_, end_, words_};
  }

 private:
  std::size_t between(std::size_t least, std::size_t most) {
    return least + random_.below(most - least + 1);
  }

  std::string changed(std::string word, std::size_t position) {
    const std::size_t letters = bounds_.alphabet.size();
    word[position] =
        bounds_
            .alphabet[(bounds_.alphabet.find(word[position]) + between(1, letters - 1)) % letters];
    return word;
  }

  void add(const std::string& word) {
    if (word != begin_ && known_.insert(word).second) words_.push_back(word);
  }

  // Changes some positions once each: in one order, or for ties in every order.
  void lay_ladders() {
    std::vector<std::size_t> positions(begin_.size());
    for (std::size_t at = 0; at < positions.size(); ++at) positions[at] = at;
    random_.shuffle(positions);
    const std::size_t most = std::min<std::size_t>(begin_.size(), bounds_.most_words < 32 ? 3 : 5);
    positions.resize(trap_ == Trap::adjacent_ends ? 1 : between(3, most));
    end_ = begin_;
    for (const std::size_t at : positions) end_ = changed(end_, at);
    if (trap_ == Trap::last_letter) end_[positions[0]] = bounds_.alphabet.back();
    for (unsigned done = 1; done < 1U << positions.size();
         done = trap_ == Trap::many_ties ? done + 1 : 2 * done + 1) {
      std::string word = begin_;
      for (std::size_t i = 0; i < positions.size(); ++i) {
        if ((done >> i & 1U) != 0) word[positions[i]] = end_[positions[i]];
      }
      add(word);
    }
    if (trap_ != Trap::dead_ends) return;
    // The only way in has a letter that neither end has, so the straight ladder is a dead end.
    const std::size_t spare = positions.back();
    for (way_in_ = end_; way_in_[spare] == begin_[spare] || way_in_[spare] == end_[spare];) {
      way_in_ = changed(way_in_, spare);
    }
    std::vector<std::string> aside = words_;
    aside.push_back(begin_);
    for (std::string& word : aside) add(word.replace(spare, 1, 1, way_in_[spare]));
  }

  [[nodiscard]] bool must_go(const std::string& word) const {
    std::size_t differences = 0;
    for (std::size_t at = 0; at < word.size(); ++at) differences += word[at] != end_[at] ? 1U : 0U;
    if (trap_ == Trap::unlisted_end) return differences == 0;
    if (trap_ == Trap::dead_ends) return differences == 1 && word != way_in_;
    return trap_ == Trap::no_ladder && differences == 1;
  }

  detail::CaseBounds bounds_;
  Trap trap_;
  detail::Random random_;
  std::string begin_;
  std::string end_;
  std::string way_in_;
  std::vector<std::string> words_;
  std::set<std::string> known_;
};

}  // namespace

LeetCodeProblem random_leetcode_case(LeetCodeTask task, std::uint64_t seed, std::uint64_t index) {
  return CaseMaker(task, static_cast<Trap>(index % trap_count), detail::scramble(seed) + index)
      .make();
}

}  // namespace wordladder
