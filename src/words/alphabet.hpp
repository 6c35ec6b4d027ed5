#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "text/word.hpp"

namespace wordladder::detail {

// A letter's place in its alphabet.
using Code = std::uint32_t;
inline constexpr Code no_code = 0xFFFFFFFF;

// The folded letters in use in one table, numbered in code point order.
class Alphabet {
 public:
  Alphabet() : Alphabet(std::vector<std::u32string>{}) {}
  explicit Alphabet(std::vector<std::u32string> letters);

  [[nodiscard]] std::size_t size() const { return letters_.size(); }
  [[nodiscard]] Letter letter(Code code) const { return letters_[code]; }
  [[nodiscard]] const std::string& text(Code code) const { return texts_[code]; }

  // If so, ordering words letter by letter may differ from ordering them by code point.
  [[nodiscard]] bool has_clusters() const { return has_clusters_; }

  [[nodiscard]] Code find(Letter letter) const {
    return letter.size() == 1 && letter[0] < ascii_.size() ? ascii_[letter[0]] : search(letter);
  }

 private:
  [[nodiscard]] Code search(Letter letter) const;

  std::vector<std::u32string> letters_;
  std::vector<std::string> texts_;
  std::array<Code, 128> ascii_{};
  bool has_clusters_ = false;
};

}  // namespace wordladder::detail
