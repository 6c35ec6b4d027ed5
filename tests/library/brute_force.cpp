#include "brute_force.hpp"

#include <algorithm>
#include <cstdint>

namespace wordladder::test {

std::u32string decode(const std::string& word) {
  std::u32string points;
  for (const char c : word) {
    const auto byte = static_cast<unsigned char>(c);
    if ((byte & 0xC0U) == 0x80) {
      points.back() = points.back() << 6U | (byte & 0x3FU);
    } else {
      const unsigned lead_bits = byte < 0xE0 ? 0x1FU : 0x0FU;
      points += static_cast<char32_t>(byte < 0x80 ? byte : byte & lead_bits);
    }
  }
  return points;
}

std::string encode(const std::u32string& word) {
  std::string text;
  for (const char32_t point : word) {
    if (point >= 0x800) text += static_cast<char>(0xE0U | point >> 12U);
    if (point >= 0x80)
      text += static_cast<char>((point < 0x800 ? 0xC0U : 0x80U) | (point >> 6U & 0x3FU));
    text += static_cast<char>(point < 0x80 ? point : 0x80U | (point & 0x3FU));
  }
  return text;
}

BruteForce::BruteForce(const Strings& words, Moves moves)
    : words_(words.begin(), words.end()), moves_(moves) {}

bool BruteForce::is_step(const std::string& a, const std::string& b) const {
  std::u32string longer = decode(a);
  std::u32string shorter = decode(b);
  if (longer.size() < shorter.size()) std::swap(longer, shorter);
  if (a == b || longer.size() > shorter.size() + 1) return false;
  if (longer.size() > shorter.size()) {
    for (std::size_t i = 0; moves_.insert_delete && i < longer.size(); ++i) {
      if (std::u32string(longer).erase(i, 1) == shorter) return true;
    }
    return false;
  }
  for (std::size_t i = 1; moves_.swap && i < longer.size(); ++i) {
    std::u32string swapped = longer;
    std::swap(swapped[i - 1], swapped[i]);
    if (swapped == shorter) return true;
  }
  int differences = 0;
  for (std::size_t i = 0; i < longer.size(); ++i) differences += longer[i] != shorter[i] ? 1 : 0;
  return (moves_.substitute && differences == 1) ||
         (moves_.anagram && std::is_permutation(longer.begin(), longer.end(), shorter.begin()));
}

const Strings& BruteForce::neighbors(const std::string& word) const {
  const auto [entry, is_new] = neighbors_.try_emplace(word);
  if (!is_new) return entry->second;
  for (const std::string& other : words_) {
    if (is_step(word, other)) entry->second.push_back(other);
  }
  return entry->second;
}

std::map<std::string, std::size_t> BruteForce::distances(const std::string& word) const {
  std::map<std::string, std::size_t> found{{word, 0}};
  Strings queue{word};
  for (std::size_t next = 0; next != queue.size();) {
    const std::string current = queue[next++];
    for (const std::string& neighbor : neighbors(current)) {
      if (found.emplace(neighbor, found[current] + 1).second) queue.push_back(neighbor);
    }
  }
  return found;
}

std::vector<Ladder> BruteForce::shortest(const std::string& from, const std::string& to,
                                         bool free_end) const {
  if (!words_.contains(to) && !free_end) return {};
  const auto to_goal = distances(to);
  std::vector<Ladder> ladders{{from}};
  while (!ladders.empty() && ladders[0].back() != to) {
    std::vector<Ladder> longer;
    for (const Ladder& ladder : ladders) {
      Strings choices = is_step(ladder.back(), to) ? Strings{to} : neighbors(ladder.back());
      std::erase_if(choices, [&](const std::string& word) { return !to_goal.contains(word); });
      std::size_t least = SIZE_MAX;
      for (const std::string& word : choices) least = std::min(least, to_goal.at(word));
      for (const std::string& word : choices) {
        if (to_goal.at(word) == least) longer.emplace_back(ladder).push_back(word);
      }
    }
    ladders = longer;
  }
  return ladders;
}

}  // namespace wordladder::test
