#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/phrases.hpp"

namespace wordladder::detail {

// What was skipped or assumed in one input. Each kind of skip is one sentence, with an example.
class Notes {
 public:
  // `what` completes "skipped ...", and must outlive the notes. `remedy` ends the sentence.
  void skip(std::string_view what, std::string_view text, std::uint64_t line,
            std::string_view remedy = {}) {
    const auto tally = std::ranges::find(skipped_, what, &Tally::what);
    if (tally == skipped_.end()) {
      skipped_.push_back(
          {what, formatted("{} on line {}", quote(text), line), std::string(remedy)});
    } else {
      ++tally->more;
    }
  }
  void note(std::string sentence) { sentences_.push_back(std::move(sentence)); }

  [[nodiscard]] std::vector<std::string> sentences() const {
    std::vector<std::string> all = sentences_;
    for (const auto& [what, example, remedy, more] : skipped_) {
      all.push_back(formatted("skipped {}: {}{}{}", what, example,
                              more > 0 ? formatted(", and {} more", more) : "", remedy));
    }
    return all;
  }

 private:
  struct Tally {
    std::string_view what;
    std::string example;
    std::string remedy;
    std::uint64_t more = 0;
  };

  std::vector<std::string> sentences_;
  std::vector<Tally> skipped_;
};

}  // namespace wordladder::detail
