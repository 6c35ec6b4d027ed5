#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/word_list.hpp>

#include "wordlist/entries.hpp"

namespace wordladder::detail {

// Where every format ends: it takes the words of one file, tallies what was left out, and checks
// that the words do not carry the syntax of some format that was not recognised.
class Collector {
 public:
  // `options` must outlive it.
  explicit Collector(const ReadOptions& options) : options_(options) {}

  // False for a blank, or a word that it skips. A bad word is an Error that names `line`.
  bool add(std::string_view word, std::uint64_t line, std::optional<double> frequency = {});

  // For a word that was shelved without add().
  void check(std::string_view word, std::uint64_t line);

  // `what` completes "skipped ...", and is the key of the tally. `remedy` ends its note.
  void skip(std::string_view what, std::string_view text, std::uint64_t line,
            std::string_view remedy = {});
  void note(std::string sentence) { notes_.push_back(std::move(sentence)); }

  [[nodiscard]] const ReadOptions& options() const { return options_; }
  [[nodiscard]] Entries& entries() { return entries_; }
  [[nodiscard]] std::vector<std::string> notes() const;

  bool in_single_quotes = false;  // If so, they are taken off each word.

 private:
  struct Tally {
    std::string_view what;
    std::string text;  // An example.
    std::uint64_t line;
    std::uint64_t count;
    std::string remedy;
  };

  const ReadOptions& options_;
  Entries entries_;
  std::vector<std::string> notes_;
  std::vector<Tally> skipped_;
  std::u32string syntax_;  // The characters that check() found.
  Tally suspects_{};       // The words that hold them, and the last of those.
};

}  // namespace wordladder::detail
