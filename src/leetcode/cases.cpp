// A wrong search fails on some tangle of a few words, and a slow one on many words or many ties.

#include "leetcode/cases.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "support/random.hpp"

namespace wordladder::detail {
namespace {

class CaseSet {
 public:
  CaseSet(LeetCodeTask task, std::uint64_t seed)
      : task_(task), bounds_(bounds_of(task)), seed_(seed), random_(seed) {}

  std::vector<JudgeCase> make() {
    for (std::uint64_t index = 0; index < 16; ++index) {
      if (auto trap = random_leetcode_case(task_, seed_, index); trap.words.size() < 100)
        cases_.push_back({std::move(trap)});
    }
    for (const char letter : bounds_.alphabet) add_steps_to(letter);
    for (std::size_t count = 0; count < 56; ++count) add_tangle(4 + count % 7);
    for (const std::size_t length : {bounds_.shortest, bounds_.longest}) add_every_position(length);
    std::ranges::stable_sort(cases_, {}, [](auto& each) { return each.problem.words.size(); });
    if (task_ == LeetCodeTask::mutations) {
      const LeetCodeProblem example{"AACCGGTT", "AAACGGTA", {"AACCGGTA", "AACCGCTA", "AAACGGTA"}};
      cases_.insert(cases_.begin(), {JudgeCase{example}, JudgeCase{{example.begin, example.end}}});
    } else {
      const LeetCodeProblem example{"hit", "cog", {"hot", "dot", "dog", "lot", "log", "cog"}};
      cases_.insert(cases_.begin(), JudgeCase{example});
      add_ties();
      add_crowd(bounds_.longest, bounds_.alphabet, 100);
      add_crowd(4, task_ == LeetCodeTask::length ? "bdfhjlnvw" : "bdfhj", 30);
    }
    return std::move(cases_);
  }

 private:
  char any_of(std::string_view letters) { return letters[random_.below(letters.size())]; }

  std::string any_word(std::size_t length, std::string_view letters) {
    std::string word(length, ' ');
    do {
      for (char& letter : word) letter = any_of(letters);
    } while (is_rude(word));
    return word;
  }

  std::string changed(std::string word, std::string_view letters) {
    const std::size_t at = random_.below(word.size());
    word[at] = any_of(letters);
    return word;
  }

  // The first word is the start, and is left out of the list.
  void add(Ladder words, std::string end, Strain strain = Strain::none) {
    std::string begin = std::move(words.front());
    words.erase(words.begin());
    random_.shuffle(words);
    cases_.push_back({{std::move(begin), std::move(end), std::move(words)}, strain});
  }

  // Whether a word is new, and has so many neighbours: any more would be a shortcut.
  static bool fits(const std::string& word, const Ladder& words, std::ptrdiff_t neighbours) {
    const auto is_next = [&](const std::string& other) { return are_one_step_apart(other, word); };
    return std::ranges::count_if(words, is_next) == neighbours &&
           std::ranges::count(words, word) == 0 && !is_rude(word);
  }

  // Each position takes its turn.
  void extend(Ladder& words) {
    std::string word = words.back();
    while (!fits(word, words, 1)) word[words.size() % word.size()] = any_of(bounds_.alphabet);
    words.push_back(word);
  }

  // The letter comes and goes twice, so that a search from either end or both must try it.
  void add_steps_to(char letter) {
    std::string others(bounds_.alphabet);
    std::erase(others, letter);
    Ladder words;
    while (words.empty() || std::ranges::any_of(words, is_rude)) {
      words = {any_word(std::max<std::size_t>(bounds_.shortest, 4), others)};
      words[0][2] = words[0][3] = letter;
      for (std::size_t at = 0; at < 4; ++at) {
        words.push_back(words.back());
        words.back()[at] = at < 2 ? letter : any_of(others);
      }
    }
    add(words, words.back());
  }

  void add_every_position(std::size_t length) {
    Ladder words;
    while (words.empty() || std::ranges::any_of(words, is_rude)) {
      words = {any_word(length, bounds_.alphabet.substr(0, 2))};
      for (std::size_t at = 0; at < length; ++at) {
        words.push_back(words.back());
        words.back()[at] = any_of(bounds_.alphabet.substr(2));
      }
    }
    add(words, words.back());
  }

  // Words that differ in few places and few letters have detours and ties among them.
  void add_tangle(std::size_t size) {
    std::string letters;
    while (letters.size() < 3) {
      if (const char letter = any_of(bounds_.alphabet); letters.find(letter) == std::string::npos)
        letters += letter;
    }
    const std::string ending = any_word(std::max<std::size_t>(bounds_.shortest, 3) - 3, letters);
    Ladder words{any_word(3, letters) + ending};
    while (words.size() <= size) {
      const std::string& from = words[random_.below(words.size())];
      const std::string word = changed(from.substr(0, 3), letters) + ending;
      if (!is_rude(word) && std::ranges::count(words, word) == 0) words.push_back(word);
    }
    const auto far = std::find_if(words.rbegin(), words.rend() - 1, [&](const std::string& word) {
      return !are_one_step_apart(word, words.front());
    });
    add(words, far == words.rend() - 1 ? words.back() : *far);
  }

  // Each pair of steps can be taken in either order, which doubles the ways there. For 126 they
  // lead nowhere, or the answer itself would be too long to write.
  void add_ties() {
    constexpr std::size_t steps = 80;
    const std::size_t first = task_ == LeetCodeTask::length ? 0 : steps + 1;
    Ladder words{any_word(bounds_.longest, bounds_.alphabet)};
    while (words.size() <= first + steps) extend(words);
    for (std::size_t at = first; at < first + steps; at += 2) {
      std::string other = words[at + 2];
      for (std::size_t place = 0; place < other.size(); ++place)
        if (words[at][place] != words[at + 1][place]) other[place] = words[at][place];
      if (fits(other, words, 2)) words.push_back(other);
    }
    const std::string end = words[first == 0 ? steps : 0];
    std::swap(words[0], words[first]);
    add(words, end, Strain::ties);
  }

  // A full list, nearly all of which lies nearer to the start than the end does.
  void add_crowd(std::size_t length, std::string_view letters, std::size_t steps) {
    Ladder way{any_word(length, letters)};
    while (way.size() <= steps) extend(way);
    std::set<std::string> known(way.begin(), way.end());
    Ladder words{way.front()};
    while (known.size() <= bounds_.most_words) {
      const std::string word = changed(words[random_.below(words.size())], letters);
      if (!is_rude(word) && known.insert(word).second) words.push_back(word);
    }
    words.insert(words.end(), way.begin() + 1, way.end());
    add(words, way.back(), Strain::size);
  }

  LeetCodeTask task_;
  CaseBounds bounds_;
  std::uint64_t seed_;
  Random random_;
  std::vector<JudgeCase> cases_;
};

}  // namespace

std::vector<JudgeCase> judge_cases(LeetCodeTask task, std::uint64_t seed) {
  return CaseSet(task, seed).make();
}

}  // namespace wordladder::detail
