#include "wordlist/forms.hpp"

#include <algorithm>
#include <unordered_set>
#include <wordladder/error.hpp>

#include "text/advice.hpp"
#include "text/word.hpp"
#include "wordlist/expander.hpp"

namespace wordladder::detail {
namespace {

constexpr std::uint64_t most_bytes_in_all = std::uint64_t{128} << 20U;
// For one length.
constexpr std::uint64_t most_bytes_at_once = std::uint64_t{32} << 20U;
constexpr std::uint64_t most_trials = 1'000'000'000;

// As a shelf holds it, if it has this many letters.
bool mark_letters(std::string_view form, int length, std::string& entry) try {
  entry.clear();
  for_each_written_letter(form, [&](Letter letter) {
    append_letter(entry, letter);
    --length;
  });
  return length == 0;
} catch (const Error&) {
  return false;  // It is longer than any word.
}

}  // namespace

Forms::Forms(std::unique_ptr<const Affixes> affixes, std::uint64_t most_bytes)
    : affixes_(std::move(affixes)), most_bytes_(std::min(most_bytes, most_bytes_in_all)) {}

void Forms::add(std::string_view stem, const Flags& flags) {
  if (stem.size() > 4 * max_word_letters || find_bad_character(stem)) return;
  const int points = points_in(stem);
  longest_stem_ = std::max(longest_stem_, points);
  (flags.has(Flags::forbidden) ? forbidden_ : stems_)
      .push_back({text_.size(), static_cast<std::uint16_t>(stem.size()),
                  static_cast<std::uint16_t>(points), static_cast<std::uint16_t>(slack_of(stem)),
                  &flags});
  text_ += stem;
  mark_offence_ = mark_offence_ || flags.has(Flags::offends);
}

const Forms::Made& Forms::of_length(std::size_t length) const {
  return made_[length].get([&] { return make(static_cast<int>(length)); });
}

void Forms::refuse() const {
  throw Error(
      ErrorCode::limit,
      formatted("its affixes make more words than the limit of {} MiB for one length, or {} in all",
                most_bytes_at_once >> 20U,
                most_bytes_ < most_bytes_in_all ? option("max_bytes")
                                                : formatted("{} MiB", most_bytes_ >> 20U)) +
          advice({"keep to short words, with moves and letter rules that change no length",
                  "give " + option("only_lowercase")}),
      {name});
}

Forms::Made Forms::make(int length) const {
  Made made;
  if (length == 0 ||
      length > longest_stem_ + 2 * affixes_->most_growth + affixes_->most_prefix_growth)
    return made;
  const Stem* current = nullptr;
  std::unordered_set<std::string> barred;
  std::string text;
  std::uint64_t bytes = 0;
  Expander expander(*affixes_, [&](std::string_view form) {
    if (current->slack + affixes_->slack > 0) {
      if (!mark_letters(form, length, text)) return;
      form = text;
    }
    bytes += form.size() + 1;
    if (bytes > most_bytes_at_once || bytes + bytes_ > most_bytes_) refuse();
    if (current->flags->has(Flags::forbidden)) barred.emplace(form);
    if (!barred.empty() && barred.contains(std::string(form))) return;
    made.shelf.add(form);
    if (current->flags->has(Flags::offends)) made.offensive.push_back(unmarked(form));
  });
  for (const std::vector<Stem>* const stems : {&forbidden_, &stems_}) {
    for (const Stem& stem : *stems) {
      current = &stem;
      const std::string_view written = std::string_view(text_).substr(stem.begin, stem.bytes);
      if (stems == &forbidden_ && mark_letters(written, length, text)) barred.insert(text);
      expander.expand(written, stem.points, *stem.flags, length,
                      length + stem.slack + 3 * affixes_->slack);
      if (expander.trials() > most_trials) refuse();
    }
  }
  bytes_ += bytes;
  return made;
}

}  // namespace wordladder::detail
