#include "words/alphabet.hpp"

#include <algorithm>
#include <utility>

#include "text/utf8.hpp"

namespace wordladder::detail {

Alphabet::Alphabet(std::vector<std::u32string> letters) : letters_(std::move(letters)) {
  std::ranges::sort(letters_);
  letters_.erase(std::ranges::unique(letters_).begin(), letters_.end());
  ascii_.fill(no_code);
  for (Code code = 0; code < letters_.size(); ++code) {
    const std::u32string& letter = letters_[code];
    append_utf8(texts_.emplace_back(), letter);
    has_clusters_ = has_clusters_ || letter.size() > 1;
    if (letter.size() == 1 && letter[0] < ascii_.size()) ascii_[letter[0]] = code;
  }
}

Code Alphabet::search(Letter letter) const {
  const auto found = std::ranges::lower_bound(letters_, letter, std::less{});
  return found != letters_.end() && *found == letter ? static_cast<Code>(found - letters_.begin())
                                                     : no_code;
}

}  // namespace wordladder::detail
