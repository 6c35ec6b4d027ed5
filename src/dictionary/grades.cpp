#include "dictionary/grades.hpp"

#include <algorithm>
#include <functional>
#include <wordladder/error.hpp>

#include "support/access.hpp"
#include "text/advice.hpp"
#include "wordlist/forms.hpp"

namespace wordladder::detail {
namespace {

const Entries* entries_if_any(WordList& list) {
  if (!Access::has_entries(list)) return nullptr;
  const Entries& entries = Access::entries(list);
  return entries.size() > 0 || !entries.editions.empty() ? &entries : nullptr;
}

// Nothing clears a word of offence: a list of frequent words is full of such words.
void adopt(Grade& grade, Standing standing) {
  grade.offensive = grade.offensive || is_offence(standing);
  grade.common = standing == Standing::common && !grade.offensive;
}

bool marks_offence(const Entries& entries) {
  return entries.editions.marks_offence() || !entries.offensive.empty() ||
         std::ranges::any_of(entries.forms, &Forms::mark_offence);
}

// Where counts tell a name by its capital, Pedro's does not make a rare pedro common.
std::unique_ptr<const Lexicon> counts_in(const WordList& common, const std::string& letters) {
  const bool has_nouns = has_capitals(letters);
  WordList all;
  WordList but_names;
  common.for_each_entry([&](std::string_view word, std::optional<double> frequency) {
    if (!frequency) return;
    all.add(word, *frequency);
    if (is_lowercase_word(word) || (has_nouns && is_capitalised(word)))
      but_names.add(word, *frequency);
  });
  const bool tells_names = 4 * but_names.size() > all.size();
  return std::make_unique<Lexicon>(std::move(tells_names ? but_names : all),
                                   DictionaryOptions{.letters = letters});
}

// Calls visit(row, word) for the words of `table` that `editions` know. Where rules make several
// words one, those that are common come last, so that their standing holds.
template <class Visit>
void for_each_known(const Editions& editions, const WordTable& table, const LetterRules* rules,
                    const Visit& visit) {
  if (rules != nullptr && rules->sounds() != nullptr) {
    for (Row row = 0; row < table.size(); ++row) {
      const std::string spelling = table.spelling(row);
      const EnglishWord word =
          editions.find(std::string_view(spelling).substr(0, spelling.find('(')));
      if (word.standing != Standing::absent) visit(row, word);
    }
    return;
  }
  Word parsed(rules);
  std::vector<std::pair<Row, EnglishWord>> common;
  const bool any_length = rules != nullptr && rules->change_lengths();
  const std::size_t longest =
      any_length ? std::min(3 * table.length(), max_word_letters) : table.length();
  for (std::size_t length = any_length ? 1 : longest; length <= longest; ++length) {
    editions.for_each_word(length, [&](const EnglishWord& word) {
      parsed.assign(word.text);
      const std::optional<Row> row = table.find(parsed);
      if (row && word.standing == Standing::common) common.emplace_back(*row, word);
      if (row && word.standing != Standing::common) visit(*row, word);
    });
  }
  for (const auto& [row, word] : common) visit(row, word);
}

}  // namespace

Grades::Grades(const Lexicon& lexicon, DictionaryOptions& options)
    : lexicon_(lexicon),
      common_(options.common ? &Access::entries(*options.common) : nullptr),
      never_(entries_if_any(options.never)),
      top_(options.common_top),
      graded_(know_common_words() || know_offensive_words() || never_ != nullptr) {
  if (top_ && options.common && lexicon.sounds() != nullptr) {
    throw Error(ErrorCode::bad_argument, formatted("by sounds, {} and {} cannot be used together",
                                                   option("common"), option("common_top")));
  }
  if (top_ && options.common) counts_ = counts_in(*options.common, options.letters);
  if (top_ && !(counts_ ? *counts_ : lexicon).has_frequencies()) {
    throw Error(ErrorCode::bad_argument,
                formatted("{} needs a list with frequencies, and {} has none", option("common_top"),
                          counts_ ? "that of " + option("common") : "this one"));
  }
}

void Grades::add_top_of_counts(const WordTable& table, std::span<Grade> grades) const {
  Job job;
  const WordTable& counted = counts_->table(table.length(), job);
  for (Row row = 0; !lexicon_.has_frequencies() && row < table.size(); ++row)
    grades[row].rarity = static_cast<std::uint16_t>(counts_->frequency_cost(0));
  for (Row at = 0; at < counted.size(); ++at) {
    const auto row = table.find(Word(counted.spelling(at), lexicon_.rules()));
    if (!row) continue;
    if (is_among_top(counted, at)) adopt(grades[*row], Standing::common);
    if (!lexicon_.has_frequencies())
      grades[*row].rarity =
          static_cast<std::uint16_t>(counts_->frequency_cost(counted.frequency(at)));
  }
}

void Grades::add_list_grades(const WordTable& table, std::span<Grade> grades) const {
  for (Row row = 0; lexicon_.has_frequencies() && row < table.size(); ++row) {
    grades[row].rarity = static_cast<std::uint16_t>(lexicon_.frequency_cost(table.frequency(row)));
  }
  const auto add = [&](Row row, const EnglishWord& word) {
    adopt(grades[row], word.standing);
    if (word.accepted) grades[row].rarity = word.size;
  };
  if (lexicon_.has_own_words(table.length())) {
    for_each_known(lexicon_.editions(), table, lexicon_.rules(), add);
  } else {  // The rows are the accepted words in order, so none is looked up.
    Row row = 0;
    lexicon_.editions().for_each_word(table.length(), [&](const EnglishWord& word) {
      if (word.accepted) add(row++, word);
    });
  }
}

std::vector<Grade> Grades::grade(const WordTable& table) const {
  std::vector<Grade> grades(table.size());
  add_list_grades(table, grades);
  for (Row row = 0; (top_ || common_ != nullptr) && row < table.size(); ++row) {
    grades[row].common = common_ == nullptr && !grades[row].offensive && is_among_top(table, row);
  }

  const auto adopt_for_shelf = [&](const Entries& entries, Standing standing) {
    RuledEntries(entries, lexicon_.rules()).for_each_word(table.length(), [&](const Word& word) {
      if (const auto row = table.find(word)) adopt(grades[*row], standing);
    });
  };
  const auto adopt_marks = [&](const Entries& entries) {
    const bool any_length = lexicon_.rules() != nullptr && lexicon_.rules()->change_lengths();
    for (const std::string& word : any_length
                                       ? entries.offensive_of(1, max_word_letters)
                                       : entries.offensive_of(table.length(), table.length())) {
      if (const auto row = table.find(Word(word, lexicon_.rules())))
        adopt(grades[*row], Standing::offensive);
    }
  };
  adopt_marks(lexicon_.entries());
  if (common_ != nullptr) {
    adopt_marks(*common_);
    for_each_known(common_->editions, table, lexicon_.rules(),
                   [&](Row row, const EnglishWord& word) { adopt(grades[row], word.standing); });
    if (counts_)
      add_top_of_counts(table, grades);
    else
      adopt_for_shelf(*common_, Standing::common);
  }
  if (never_ != nullptr) {
    for_each_known(never_->editions, table, lexicon_.rules(),
                   [&](Row row, const EnglishWord& word) {
                     if (word.accepted) adopt(grades[row], Standing::uncommon);
                   });
    adopt_for_shelf(*never_, Standing::uncommon);
  }
  return grades;
}

bool Grades::know_common_words() const {
  return !lexicon_.editions().empty() || top_ || common_ != nullptr;
}

bool Grades::know_offensive_words() const {
  return marks_offence(lexicon_.entries()) || (common_ != nullptr && marks_offence(*common_));
}

std::string Grades::note_on_tie() const {
  if (top_.value_or(0) == 0) return {};
  const Cutoff& cutoff = cutoff_.get([&] { return find_cutoff(); });
  if (cutoff.tied_taken == cutoff.tied) return {};
  return formatted(
      "{} ends in a tie: of {} equally frequent words, it took the first {} in code point order",
      option("common_top"), cutoff.tied, cutoff.tied_taken);
}

bool Grades::is_among_top(const WordTable& table, Row row) const {
  if (top_ == 0U) return false;
  const Cutoff& cutoff = cutoff_.get([&] { return find_cutoff(); });
  const double frequency = table.frequency(row);
  return frequency > cutoff.frequency ||
         (frequency == cutoff.frequency && table.folded(row) <= cutoff.folded);
}

Grades::Cutoff Grades::find_cutoff() const {
  Job job;
  const auto for_each_word = [&](const auto& visit) {
    const Lexicon& counted = counts_ ? *counts_ : lexicon_;
    for (const std::size_t length : counted.lengths()) {
      const WordTable& table = counted.table(length, job);
      for (Row row = 0; row < table.size(); ++row) visit(table, row);
    }
  };
  std::vector<double> all;
  for_each_word([&](const WordTable& table, Row row) { all.push_back(table.frequency(row)); });
  if (all.empty()) return {};
  const auto last = static_cast<std::ptrdiff_t>(std::min(top_.value_or(1), all.size())) - 1;
  std::ranges::nth_element(all, all.begin() + last, std::greater{});
  const double frequency = *(all.begin() + last);

  std::vector<std::string> tied;
  for_each_word([&](const WordTable& table, Row row) {
    if (table.frequency(row) == frequency) tied.push_back(table.folded(row));
  });
  const auto above = std::ranges::count_if(all, [&](double other) { return other > frequency; });
  std::ranges::sort(tied);
  const auto taken = static_cast<std::size_t>(last - above) + 1;
  return {frequency, tied[taken - 1], taken, tied.size()};
}

}  // namespace wordladder::detail
