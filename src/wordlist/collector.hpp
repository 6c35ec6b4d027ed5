#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <wordladder/word_list.hpp>

#include "read/marks.hpp"
#include "read/notes.hpp"
#include "wordlist/entries.hpp"

namespace wordladder::detail {

// Where every format ends: it takes the words of one file, tallies what was left out, and checks
// that the words do not carry the syntax of some format that was not recognised.
class Collector {
 public:
  // `options` must outlive it.
  explicit Collector(const ReadOptions& options);

  // Whether words with a capital may pass `only_lowercase`.
  [[nodiscard]] bool admits_nouns() const { return admits_nouns_; }
  // Whether a word passes `only_lowercase`. If not, it is noted.
  bool admits(std::string_view word, std::uint64_t line);

  // False for a blank, or a word that it skips. A bad word is an Error that names `line`.
  bool add(std::string_view word, std::uint64_t line, std::optional<double> frequency = {});

  // For a word that was shelved without add().
  void check(std::string_view word, std::uint64_t line);

  // Notes any syntax among the words. Throws Error if there are none, or if they are addresses.
  void finish();

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] Entries& entries() { return entries_; }

  Notes notes;
  Marks marks;  // Taken off each word of a plain list.

 private:
  const ReadOptions& options_;
  bool admits_nouns_;
  Entries entries_;
  std::u32string syntax_;       // The characters that check() found.
  std::uint64_t suspects_ = 0;  // The words that hold them,
  std::string last_suspect_;    // and the last of those.
  std::uint64_t last_line_ = 0;
};

}  // namespace wordladder::detail
