// The Stanford GraphBase's words.dat: five letters, a mark for commonness, and up to seven counts.

#include <algorithm>
#include <array>

#include "text/phrases.hpp"
#include "text/utf8.hpp"
#include "wordlist/formats.hpp"

namespace wordladder::detail {
namespace {

constexpr std::size_t word_size = 5;
constexpr std::array<double, 7> count_weights = {4, 2, 2, 1, 1, 1, 1};

double frequency_of(std::string_view tail) {
  double frequency = (tail.starts_with('*') ? 100 : 0) + (tail.starts_with('+') ? 10 : 0);
  for (const double weight : count_weights) {
    if (tail.empty()) break;
    tail.remove_prefix(1);
    const std::string_view count = tail.substr(0, tail.find(','));
    frequency += weight * parse_number(count).value_or(0);
    tail.remove_prefix(count.size());
  }
  return frequency;
}

}  // namespace

bool is_knuth_entry(std::string_view line) {
  const std::string_view word = line.substr(0, word_size);
  if (word.size() < word_size || !std::ranges::all_of(word, is_ascii_lower)) return false;
  const std::string_view tail = line.substr(word_size);
  return tail.empty() || (tail.find_first_of("*+ ") == 0 &&
                          tail.find_first_not_of("0123456789,", 1) == std::string_view::npos &&
                          std::ranges::count(tail, ',') < std::ssize(count_weights));
}

void read_knuth(TextStream& stream, Collector& collector) {
  while (!stream.at_end()) {
    const std::uint64_t line = stream.line();
    const std::string_view text = content_of(stream.read_line());
    if (text.empty() || text.starts_with('*')) continue;
    if (!is_knuth_entry(text)) {
      throw Error(ErrorCode::malformed, formatted("{} is not an entry of words.dat", quote(text)),
                  {.line = line});
    }
    collector.add(text.substr(0, word_size), line, frequency_of(text.substr(word_size)));
  }
}

}  // namespace wordladder::detail
