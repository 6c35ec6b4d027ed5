#pragma once

#include <cstddef>
#include <string_view>

namespace wordladder::detail {

// The built-in words of one length, in order. The build makes these from data/english.tsv.
struct EnglishWords {
  std::string_view letters;  // The words, end to end.
  std::string_view grades;   // For each word, its SCOWL size in two digits, then 1 if it is common.
};

EnglishWords english_words(std::size_t length);

}  // namespace wordladder::detail
