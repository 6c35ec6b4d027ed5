#include <wordladder/leetcode.hpp>
#include <wordladder/searcher.hpp>

#include "search/one_shot.hpp"

namespace wordladder {

int ladder_length(const std::string& begin, const std::string& end,
                  const std::vector<std::string>& words) {
  if (words.empty()) return 0;
  if (const auto length = detail::one_shot_length(begin, end, words)) {
    return static_cast<int>(*length);
  }
  return static_cast<int>(Searcher(Dictionary(WordList(words), {.threads = 1})).length(begin, end));
}

}  // namespace wordladder
