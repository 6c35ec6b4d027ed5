// The built-in list, packed for a small download and in parts, so that a page takes only the
// lengths that it plays. pack-english.js describes the packing.

#include "english/english.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "parts.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {
namespace {

struct Unpacked {
  std::string letters;
  std::string grades;
};

using ByLength = std::map<std::size_t, Unpacked>;

ByLength unpack(std::string_view part) {
  const std::string_view kinds = take_line(part);
  const char* grade = take_line(part).data();
  ByLength by_length;
  const auto add = [&](const std::string& word, std::size_t kind) {
    Unpacked& unpacked = by_length[word.size()];
    unpacked.letters += word;
    unpacked.grades += kinds.substr(grade_size * kind, grade_size);
  };
  // Each waits for its place in the order, which the latest always reaches first.
  std::vector<std::pair<std::string, std::size_t>> plurals;
  const auto add_plurals_before = [&](const std::string& word) {
    for (; !plurals.empty() && plurals.back().first < word; plurals.pop_back())
      add(plurals.back().first, plurals.back().second);
  };
  const auto number = [](char digit) { return static_cast<std::size_t>(digit - '!'); };

  std::string word;
  for (const char* next = part.data(); *next != '\n'; ++grade) {
    word.resize(word.size() - number(*next++));
    while (*next >= 'a' && *next <= 'z') word += *next++;
    std::size_t kind = number(*grade);
    while (*grade == '~') kind += number(*++grade);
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

EnglishWords english_words(std::size_t length, Among among) {
  static std::map<std::string_view, ByLength> unpacked;
  constexpr std::array<std::string_view, 4> names{"words-3", "words-4", "words-5", "words-6"};
  std::string_view name = names.at(std::clamp<std::size_t>(length, 3, 6) - 3);
  if (among == Among::flavoured && web::part_if_supplied(name).empty()) name = "care";
  if (!unpacked.contains(name)) unpacked.emplace(name, unpack(web::part(name)));
  const Unpacked& words = unpacked[name][length];
  return {words.letters, words.grades};
}

}  // namespace wordladder::detail
