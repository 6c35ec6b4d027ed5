// The built-in list, stored for a small download rather than a quick start. In sorted order, each
// word is how many letters to drop from the one before, then its own ending. Gzipped, that is
// under half the size of the native form. pack-english.js writes it.

#include "wordlist/english.hpp"

#include <map>
#include <string>

namespace wordladder::detail {
namespace {

#include "packed_english.inc"

constexpr std::size_t grade_size = 2 + newest_edition;

struct Unpacked {
  std::string letters;
  std::string grades;
};

std::map<std::size_t, Unpacked> unpack() {
  const auto number = [](char symbol) { return static_cast<std::size_t>(symbol - '!'); };
  std::map<std::size_t, Unpacked> by_length;
  std::string word;
  const char* grade = packed_grades;
  for (const char* next = packed_words; *next != '\0';) {
    word.resize(word.size() - number(*next++));
    while (*next >= 'a') word += *next++;
    Unpacked& unpacked = by_length[word.size()];
    unpacked.letters += word;
    unpacked.grades.append(packed_kinds + grade_size * number(*grade++), grade_size);
  }
  return by_length;
}

}  // namespace

EnglishWords english_words(std::size_t length) {
  static const std::map<std::size_t, Unpacked> by_length = unpack();
  const auto found = by_length.find(length);
  if (found == by_length.end()) return {};
  return {found->second.letters, found->second.grades};
}

}  // namespace wordladder::detail
