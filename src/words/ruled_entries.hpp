#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "text/letter_rules.hpp"
#include "words/word_table.hpp"

namespace wordladder::detail {

// A list's entries by the length that they have under letter rules, which need not be that of
// their shelf.
class RuledEntries {
 public:
  // All arguments must outlive it and its tables. `rules` may be null, except for table().
  RuledEntries(const Entries& entries, const LetterRules* rules);

  // Under sounds: the entries whose sounds are not known.
  [[nodiscard]] const std::vector<std::string_view>& unread() const { return unread_; }
  // At least the number of entries.
  [[nodiscard]] std::size_t count(std::size_t length) const;
  void for_each_word(std::size_t length, const std::function<void(const Word&)>& visit) const;
  // `usage` chooses among spellings that the entries' own frequencies leave level.
  using Usage = std::unordered_map<std::string, double>;
  [[nodiscard]] WordTable table(std::size_t length, const Usage& usage, Job& job) const;

 private:
  struct Origin {
    std::string_view entry;
    double frequency;
  };

  void for_each_origin(std::size_t length, const Shelf::Visitor& visit) const;
  void move_by_sound();
  // Makes `played` the entry as it is played; false unless all its letters are plain.
  bool rewrite_plainly(std::string_view entry, std::string& played) const;

  const Entries& entries_;
  const LetterRules* rules_;
  // For a code point of one or two bytes, the one that it is played as wherever it stands; else 0.
  std::vector<char16_t> plain_points_;
  std::map<std::size_t, std::vector<Origin>> moved_;  // By their new length.
  bool all_moved_ = false;
  std::vector<std::string_view> unread_;
};

}  // namespace wordladder::detail
