// The built-in list, stored for a small download rather than a quick start. In sorted order, each
// word is how many letters to drop from the one before, then its own ending, then a bar if it has a
// plural in -s of the same grade. Gzipped, that is under half the size of the native form.
// A grade is the number of its kind: the sum of bytes up to one below 255. pack-english.js writes
// it.

#include "english/english.hpp"

#include <map>
#include <string>
#include <vector>

namespace wordladder::detail {
namespace {

#include "packed_english.inc"

struct Unpacked {
  std::string letters;
  std::string grades;
};

std::map<std::size_t, Unpacked> unpack() {
  std::map<std::size_t, Unpacked> by_length;
  const auto add = [&](const std::string& word, std::size_t kind) {
    Unpacked& unpacked = by_length[word.size()];
    unpacked.letters += word;
    unpacked.grades.append(packed_kinds + grade_size * kind, grade_size);
  };
  // Each waits for its place in the order, which the latest always reaches first.
  std::vector<std::pair<std::string, std::size_t>> plurals;
  const auto add_plurals_before = [&](const std::string& word) {
    for (; !plurals.empty() && plurals.back().first < word; plurals.pop_back())
      add(plurals.back().first, plurals.back().second);
  };

  std::string word;
  const unsigned char* grade = packed_grades;
  for (const char* next = packed_words; *next != '\0'; ++grade) {
    word.resize(word.size() - static_cast<std::size_t>(*next++ - '!'));
    while (*next >= 'a' && *next <= 'z') word += *next++;
    std::size_t kind = *grade;
    while (*grade == 255) kind += *++grade;
    add_plurals_before(word);
    add(word, kind);
    if (*next != '|') continue;
    plurals.emplace_back(word + 's', kind);
    ++next;
  }
  add_plurals_before("~");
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
