#include "dictionary/lexicon.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "english/flavour.hpp"
#include "english/phonics.hpp"
#include "support/access.hpp"
#include "text/advice.hpp"
#include "text/utf8.hpp"

namespace wordladder::detail {

namespace {

// As std::ilogb, which would be our only reason to load the maths library at every start.
int floor_log2(double positive) {
  const auto bits = std::bit_cast<std::uint64_t>(positive);
  const auto exponent = static_cast<int>(bits >> 52U);
  return exponent > 0 ? exponent - 1023 : 63 - std::countl_zero(bits) - 1074;
}

// Empty if rules can apply to the entries as they are.
std::optional<Entries> completed(const Entries& given, const LetterRules* rules) {
  if (rules == nullptr || (given.editions.empty() && given.sounds.empty())) return {};
  Entries entries = given;
  if (const Sounds* const sounds = rules->sounds()) {
    for (const auto& [word, reading] : sounds->readings()) {
      const bool is_second_reading = sounds->are_own() && word.ends_with(')');
      if (is_second_reading || entries.editions.find(word).accepted) entries.add(word);
    }
    return entries;
  }
  for (std::size_t length = 1; length <= max_word_letters; ++length) {
    entries.editions.for_each_word(length, [&](const EnglishWord& word) {
      if (word.accepted) entries.add(word.text);
    });
  }
  return entries;
}

// Of words that sound alike, one that English knows well is printed: "need", and not "knead".
// Failing that a hurtful one is, so that it cannot pass under another spelling.
RuledEntries::Usage usage_in_english(std::span<const Pronunciation> own) {
  Editions english;
  english.add("builtin:english");
  RuledEntries::Usage usage;
  for (const auto& [written, sounds] : own) {
    const std::string word = ascii_lower(written);
    const EnglishWord known = english.find(word);
    if (known.standing == Standing::common)
      usage[word] = 1e-9 / known.size;
    else if (english_flavour(word) == Flavour::hurtful)
      usage[word] = 1e-15;
  }
  return usage;
}

}  // namespace

Lexicon::Lexicon(WordList words, const DictionaryOptions& options)
    : words_(std::move(words)),
      entries_(&Access::entries(words_)),
      has_frequencies_(words_.has_frequencies()),
      rules_text_(options.letters),
      taught_(options.taught),
      rules_(letter_rules(rules_text_, entries_->sounds, taught_)),
      completed_(completed(*entries_, rules())),
      ruled_(completed_ ? *completed_ : *entries_, rules()) {
  if (rules_ && rules_->keep_capitals() && entries_->lacks_nouns) {
    throw Error(ErrorCode::bad_argument,
                formatted("the rules {} need the nouns that {} has left out", quote(rules_text_),
                          option("only_lowercase")) +
                    advice({"read the list with them as its " + option("letters")}));
  }
  if (sounds() != nullptr) usage_ = usage_in_english(entries_->sounds);
  if (!rules_ || !options.common || !options.common->has_frequencies()) return;
  options.common->for_each_entry([&](std::string_view word, std::optional<double> frequency) {
    // The count of Marie only breaks a tie between marie and marié.
    const double weight = is_capitalised(word) && !rules_->keep_capitals() ? 1e-9 : 1;
    usage_[is_lowercase_word(word) ? std::string(word) : Word(word, rules()).spelling()] +=
        weight * frequency.value_or(0);
  });
}

bool Lexicon::suits(const DictionaryOptions& options) const {
  const bool counted = !usage_.empty() || (options.common && options.common->has_frequencies());
  return options.letters == rules_text_ && options.taught == taught_ && !(rules_ && counted);
}

std::string Lexicon::note_on_sounds() const {
  const std::vector<std::string_view>& unread = ruled_.unread();
  if (unread.empty()) return {};
  const std::string note = formatted(
      "left out {} whose {}sounds are not known, such as {}", counted(unread.size(), "word"),
      sounds()->are_own() ? "" : "English ", quote(unmarked(unread[0])));
  const bool lacks_most = !sounds()->are_own() && 2 * unread.size() > entries_->size();
  return note + (lacks_most
                     ? advice({"if the list has its own give " + option("input_format", "sounds")})
                     : "");
}

std::vector<std::size_t> Lexicon::lengths() const {
  std::vector<std::size_t> found;
  for (std::size_t length = 1; length <= max_word_letters; ++length) {
    if (entry_count(length) > 0) found.push_back(length);
  }
  return found;
}

std::size_t Lexicon::entry_count(std::size_t length) const {
  if (rules_) return ruled_.count(length);
  const std::size_t built_in =
      editions().empty() ? 0 : english_words(length).letters.size() / length;
  return built_in + entries_->count(length);
}

const WordTable& Lexicon::table(std::size_t length, Job& job) const {
  return tables_[length].get(
      [&] {
        if (rules_) return ruled_.table(length, usage_, job);
        const std::vector<const Shelf*> shelves = entries_->shelves_of(length);
        if (editions().empty() && shelves.size() == 1) return WordTable(*shelves[0], length, job);
        Shelf shelf;
        for (const Shelf* const each : shelves) {
          shelf.make_room_for(*each);
          shelf.append(Shelf(*each));
        }
        editions().for_each_word(length, [&](const EnglishWord& word) {
          if (word.accepted) shelf.add(word.text);
        });
        return WordTable(shelf, length, job);
      },
      &job);
}

unsigned Lexicon::frequency_cost(double frequency) const {
  // floor_log2(x) + 1 is an integer's bit length, and carries on smoothly for shares below 1.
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
    return highest == 0 ? Scale{} : Scale{floor_log2(highest), floor_log2(lowest)};
  });
  const int bit_length = frequency > 0 ? floor_log2(frequency) + 1 : scale.unseen;
  return static_cast<unsigned>(std::max(0, scale.highest - bit_length));
}

}  // namespace wordladder::detail
