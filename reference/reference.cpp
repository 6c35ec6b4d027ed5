#include "reference.hpp"

#include <queue>
#include <unordered_map>
#include <utility>
#include <vector>

namespace reference {
namespace {

// Calls `found` with each listed word one letter from `word`, until it returns true.
template <class Found>
bool any_neighbor(std::string word, const Words& words, const Found& found) {
  for (char& letter : word) {
    const char original = letter;
    for (letter = 'a'; letter <= 'z'; ++letter) {
      if (letter != original && words.contains(word) && found(word)) return true;
    }
    letter = original;
  }
  return false;
}

}  // namespace

int bfs(const std::string& begin, const std::string& end, const Words& words) {
  if (!words.contains(end)) return 0;
  if (begin == end) return 1;
  std::unordered_map<std::string, int> lengths{{begin, 1}};
  std::queue<std::string> queue;
  for (queue.push(begin); !queue.empty(); queue.pop()) {
    const int length = lengths[queue.front()] + 1;
    const auto reach = [&](const std::string& next) {
      if (lengths.try_emplace(next, length).second) queue.push(next);
      return next == end;
    };
    if (any_neighbor(std::move(queue.front()), words, reach)) return length;
  }
  return 0;
}

int level(const std::string& begin, const std::string& end, const Words& words) {
  if (!words.contains(end)) return 0;
  if (begin == end) return 1;
  Words visited{begin};
  std::vector<std::string> frontier{begin};
  for (int length = 2; !frontier.empty(); ++length) {
    std::vector<std::string> next_level;
    const auto reach = [&](const std::string& next) {
      if (visited.insert(next).second) next_level.push_back(next);
      return next == end;
    };
    for (std::string& word : frontier) {
      if (any_neighbor(std::move(word), words, reach)) return length;
    }
    frontier = std::move(next_level);
  }
  return 0;
}

int bidirectional(const std::string& begin, const std::string& end, const Words& words) {
  if (!words.contains(end)) return 0;
  if (begin == end) return 1;
  Words visited{begin, end};
  Words near{begin};
  Words far{end};
  for (int length = 2; !near.empty() && !far.empty(); ++length) {
    if (far.size() < near.size()) std::swap(near, far);
    Words next_level;
    const auto reach = [&](const std::string& next) {
      if (far.contains(next)) return true;
      if (visited.insert(next).second) next_level.insert(next);
      return false;
    };
    for (const std::string& word : near) {
      if (any_neighbor(word, words, reach)) return length;
    }
    near = std::move(next_level);
  }
  return 0;
}

}  // namespace reference
