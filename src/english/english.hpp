// The built-in list. Every edition lies in one table, which the build makes from data/english.tsv.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordladder::detail {

inline constexpr unsigned newest_edition = 3;
inline constexpr std::string_view builtin_prefix = "builtin:";

// The table's words of one length, in order.
struct EnglishWords {
  std::string_view letters;  // The words, end to end.
  // For each, its SCOWL size in two digits, each edition's Standing, and the sign of its Flavour.
  std::string_view grades;
};

inline constexpr std::size_t grade_size = 2 + newest_edition + 1;

// `flavoured` may leave out the words that need no care, which spares a page their download.
enum class Among : std::uint8_t { all, flavoured };

EnglishWords english_words(std::size_t length, Among among = Among::all);
// One word's part of those grades, or nothing.
std::string_view english_grade(std::string_view word, Among among = Among::all);

enum class Standing : char {
  absent = '-',
  common = 'C',
  uncommon = 'U',
  offensive = 'O',
  barred = 'X',  // Not accepted, and offensive in a list that has it.
};

inline bool is_offence(Standing standing) {
  return standing == Standing::offensive || standing == Standing::barred;
}

struct EnglishWord {
  std::string_view text;
  std::uint16_t size;
  Standing standing;  // By the newest of the editions that knows the word.
  bool accepted;
};

// "builtin:english-2"
std::string edition_name(unsigned edition);
// The edition that a name with a number stands for, if there is one.
std::optional<unsigned> numbered_edition(std::string_view name);

// The editions that a list includes.
class Editions {
 public:
  // Throws an Error that lists the known names.
  void add(std::string_view name);
  [[nodiscard]] std::vector<std::string> names() const;

  [[nodiscard]] bool empty() const { return numbers_ == 0; }
  [[nodiscard]] unsigned newest() const { return static_cast<unsigned>(std::bit_width(numbers_)); }
  [[nodiscard]] bool marks_offence() const { return newest() > 1; }
  // Whether English was asked for, but no edition of it.
  [[nodiscard]] bool is_default() const { return !empty() && !numbered_; }

  // In order, each word of this length that is not absent from them all.
  template <class Visit>
  void for_each_word(std::size_t length, const Visit& visit) const {
    if (empty()) return;
    const auto [letters, grades] = english_words(length);
    const char* grade = grades.data();
    for (std::size_t at = 0; at < letters.size(); at += length, grade += grade_size) {
      const EnglishWord word = graded({letters.data() + at, length}, {grade, grade_size});
      if (word.standing != Standing::absent) visit(word);
    }
  }

  [[nodiscard]] EnglishWord find(std::string_view text) const {
    const std::string_view grade = english_grade(text);
    return grade.empty() ? EnglishWord{text, 0, Standing::absent, false} : graded(text, grade);
  }

 private:
  [[nodiscard]] EnglishWord graded(std::string_view text, std::string_view grade) const {
    const auto size = static_cast<std::uint16_t>(10 * (grade[0] - '0') + (grade[1] - '0'));
    EnglishWord word{text, size, Standing::absent, false};
    for (unsigned index = 0; index < newest_edition; ++index) {
      const auto standing = static_cast<Standing>(grade[2 + index]);
      if ((numbers_ >> index & 1U) == 0 || standing == Standing::absent) continue;
      word.standing = standing;
      word.accepted = word.accepted || standing != Standing::barred;
    }
    return word;
  }

  unsigned numbers_ = 0;  // One bit each.
  bool numbered_ = false;
};

}  // namespace wordladder::detail
