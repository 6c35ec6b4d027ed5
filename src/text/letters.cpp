#include <utf8proc.h>

#include <algorithm>
#include <wordladder/text.hpp>

#include "text/utf8.hpp"
#include "text/word.hpp"

namespace wordladder {

using detail::Word;

std::string normalize(std::string_view word) {
  const bool already_normal = !word.empty() && word.size() <= max_word_letters &&
                              std::ranges::all_of(word, detail::is_ascii_lower);
  return already_normal ? std::string(word) : Word(word, nullptr).spelling();
}

std::vector<std::string> letters(std::string_view word) { return Word(word, nullptr).tiles(); }

std::vector<std::size_t> changed_letters(std::string_view previous, std::string_view word) {
  return changed_positions(Word(previous, nullptr), Word(word, nullptr));
}

std::vector<std::size_t> detail::changed_positions(const Word& before, const Word& after) {
  std::vector<std::size_t> changed;
  if (before.size() == after.size()) {
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (before[i] != after[i]) changed.push_back(i);
    }
    return changed;
  }
  const std::size_t prefix = common_prefix(before, after);
  std::size_t suffix = 0;
  while (prefix + suffix < std::min(before.size(), after.size()) &&
         before[before.size() - 1 - suffix] == after[after.size() - 1 - suffix]) {
    ++suffix;
  }
  for (std::size_t i = prefix; i < after.size() - suffix; ++i) changed.push_back(i);
  return changed;
}

std::string_view unicode_version() noexcept { return utf8proc_unicode_version(); }

}  // namespace wordladder
