#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordlist/entries.hpp"

namespace wordladder::detail {

// Takes what a reader finds in one file: its words, and a tally of all that was left out.
class Collector {
 public:
  explicit Collector(bool only_lowercase) : only_lowercase_(only_lowercase) {}

  // A blank adds nothing. A bad word is an Error that names `line`.
  void add(std::string_view word, std::uint64_t line, std::optional<double> frequency = {});

  // `what` completes "skipped ...", and is the key of the tally. `remedy` ends its note.
  void skip(std::string_view what, std::string_view text, std::uint64_t line,
            std::string_view remedy = {});
  void note(std::string sentence) { notes_.push_back(std::move(sentence)); }

  [[nodiscard]] bool only_lowercase() const { return only_lowercase_; }
  [[nodiscard]] Entries& entries() { return entries_; }
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct Tally {
    std::string_view what;
    std::string first_text;
    std::uint64_t first_line;
    std::uint64_t count;
    std::string remedy;
  };

  bool only_lowercase_;
  Entries entries_;
  std::vector<std::string> notes_;
  std::vector<Tally> skipped_;
};

}  // namespace wordladder::detail
