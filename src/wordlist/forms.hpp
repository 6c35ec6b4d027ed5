#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/lazy.hpp"
#include "wordlist/affixes.hpp"
#include "wordlist/entries.hpp"

namespace wordladder::detail {

// The words that affixes make of a dictionary's stems. A language may have billions, so those of
// one length are made when they are first asked for.
class Forms {
 public:
  struct Made {
    Shelf shelf;
    std::vector<std::string> offensive;
  };

  // Making more than `most_bytes` of forms in all, or than our own limits, is an Error.
  Forms(std::unique_ptr<const Affixes> affixes, std::uint64_t most_bytes);

  // Its flags must be those of the affixes. A forbidden stem bars itself and its forms.
  void add(std::string_view stem, const Flags& flags);

  [[nodiscard]] std::size_t stems() const { return stems_.size(); }
  [[nodiscard]] bool mark_offence() const { return mark_offence_; }
  [[nodiscard]] const Made& of_length(std::size_t length) const;

  std::string name;  // Of the file, for an Error.

 private:
  struct Stem {
    std::size_t begin;
    std::uint16_t bytes;
    std::uint16_t points;
    std::uint16_t slack;
    const Flags* flags;
  };

  [[nodiscard]] Made make(int length) const;
  [[noreturn]] void refuse() const;

  std::unique_ptr<const Affixes> affixes_;
  std::uint64_t most_bytes_;
  std::string text_;
  std::vector<Stem> stems_;
  std::vector<Stem> forbidden_;
  int longest_stem_ = 0;
  bool mark_offence_ = false;
  std::array<Lazy<Made>, max_word_letters + 1> made_;
  mutable std::atomic<std::uint64_t> bytes_ = 0;
};

}  // namespace wordladder::detail
