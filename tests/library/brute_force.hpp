// The rules of the game in their slowest, plainest form, sharing no code with the library.
// Here a letter is one code point, already in lower case.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>
#include <wordladder/wordladder.hpp>

namespace wordladder::test {

using Strings = std::vector<std::string>;

std::u32string decode(const std::string& word);
std::string encode(const std::u32string& word);

class BruteForce {
 public:
  BruteForce(const Strings& words, Moves moves);

  [[nodiscard]] const std::set<std::string>& words() const { return words_; }
  [[nodiscard]] bool is_step(const std::string& a, const std::string& b) const;
  [[nodiscard]] const Strings& neighbors(const std::string& word) const;
  [[nodiscard]] std::map<std::string, std::size_t> distances(const std::string& word) const;

  // In code point order.
  [[nodiscard]] std::vector<Ladder> shortest(const std::string& from, const std::string& to,
                                             bool free_end = false) const;

 private:
  std::set<std::string> words_;
  Moves moves_;
  mutable std::map<std::string, Strings> neighbors_;
};

}  // namespace wordladder::test
