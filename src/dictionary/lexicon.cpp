#include "dictionary/lexicon.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/access.hpp"

namespace wordladder::detail {

Lexicon::Lexicon(WordList words)
    : words_(std::move(words)),
      entries_(&Access::entries(words_)),
      has_frequencies_(words_.has_frequencies()) {}

std::vector<std::size_t> Lexicon::lengths() const {
  std::vector<std::size_t> found;
  for (std::size_t length = 1; length <= max_word_letters; ++length) {
    if (entry_count(length) > 0) found.push_back(length);
  }
  return found;
}

std::size_t Lexicon::entry_count(std::size_t length) const {
  const std::size_t built_in =
      editions().empty() ? 0 : english_words(length).letters.size() / length;
  return built_in + entries_->shelf(length).size();
}

const WordTable& Lexicon::table(std::size_t length, Job& job) const {
  return tables_[length].get(
      [&] {
        if (editions().empty()) return WordTable(entries_->shelf(length), length, job);
        Shelf shelf = entries_->shelf(length);
        editions().for_each_word(length, [&](const EnglishWord& word) {
          if (word.accepted) shelf.add(word.text);
        });
        return WordTable(shelf, length, job);
      },
      &job);
}

unsigned Lexicon::frequency_cost(double frequency) const {
  // ilogb(x) + 1 is an integer's bit length, and carries on smoothly for shares below 1.
  const Scale& scale = scale_.get([&] {
    double highest = 0;
    double lowest = 1;
    Job job;
    for (const std::size_t length : lengths()) {
      const WordTable& words = table(length, job);
      for (Row row = 0; row < words.size(); ++row) {
        highest = std::max(highest, words.frequency(row));
        if (words.frequency(row) > 0) lowest = std::min(lowest, words.frequency(row));
      }
    }
    return highest == 0 ? Scale{} : Scale{std::ilogb(highest), std::ilogb(lowest)};
  });
  const int bit_length = frequency > 0 ? std::ilogb(frequency) + 1 : scale.unseen;
  return static_cast<unsigned>(std::max(0, scale.highest - bit_length));
}

}  // namespace wordladder::detail
