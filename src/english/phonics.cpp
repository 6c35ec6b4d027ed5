#include "english/phonics.hpp"

#include "english/glossary.hpp"
#include "text/phrases.hpp"

namespace wordladder::detail {

std::unique_ptr<const LetterRules> letter_rules(std::string_view letters,
                                                std::span<const Pronunciation> own,
                                                std::string_view taught) {
  if (!is_by_sound(letters)) return LetterRules::parse(letters);
  if (!own.empty()) return std::make_unique<LetterRules>(std::make_shared<Sounds>(own), taught);
  static const auto english = std::make_shared<const Sounds>(spellings_tsv(), sounds_tsv());
  return std::make_unique<LetterRules>(english, taught);
}

std::vector<Pronunciation> own_sounds(const Puzzle& puzzle) {
  std::vector<Pronunciation> all;
  for (std::size_t at = 0;
       puzzle.sounds.size() == puzzle.solution.size() && at < puzzle.sounds.size(); ++at)
    all.emplace_back(puzzle.solution[at], puzzle.sounds[at]);
  return all;
}

bool is_for_the_young(std::string_view word) { return row_of(sounds_tsv(), word).starts_with('Y'); }

}  // namespace wordladder::detail
