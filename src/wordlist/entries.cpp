#include "wordlist/entries.hpp"

#include <algorithm>
#include <iterator>

#include "text/phrases.hpp"
#include "text/tame_run.hpp"
#include "wordlist/forms.hpp"

namespace wordladder::detail {

void append_letter(std::string& entry, Letter letter) {
  if (letter.size() > 1) entry += cluster_mark;
  append_utf8(entry, letter);
  if (letter.size() > 1) entry += cluster_mark;
}

std::string unmarked(std::string_view entry) {
  std::string word(entry);
  std::erase(word, cluster_mark);
  return word;
}

void Shelf::add(std::string_view entry, std::optional<double> frequency) {
  if (frequency && frequencies_.capacity() <= size()) frequencies_.reserve(2 * size() + 1);
  *std::ranges::copy(entry, take_room(entry.size() + 1, entry.size())).out = entry_end;
  if (frequency) {
    frequencies_.resize(size());
    frequencies_.back() = *frequency;
  }
}

void Shelf::grow(std::size_t at_least) {
  constexpr std::size_t first_block = 256;
  constexpr std::size_t largest_block = std::size_t{2} << 20U;
  const std::size_t size = std::clamp(2 * open_.bytes.size(), first_block, largest_block);
  close_block();
  open_.bytes.resize(std::max(size, at_least));
}

void Shelf::close_block() {
  if (open_.entries == 0) return;
  closed_entries_ += closed_.emplace_back(std::move(open_)).entries;
  open_ = {};
}

std::vector<const Shelf::Block*> Shelf::blocks() const {
  std::vector<const Block*> all;
  all.reserve(closed_.size() + 1);
  for (const Block& block : closed_) all.push_back(&block);
  if (open_.entries > 0) all.push_back(&open_);
  return all;
}

void Shelf::make_room_for(const Shelf& other) {
  if (other.size() == 0) return;
  closed_.reserve(closed_.size() + 1 + other.closed_.size());
  if (other.has_frequencies()) frequencies_.reserve(size() + other.size());
}

void Shelf::append(Shelf&& other) {
  if (other.size() == 0) return;
  Shelf taken = std::move(other);
  if (taken.has_frequencies()) {
    frequencies_.resize(size());
    frequencies_.insert(frequencies_.end(), taken.frequencies_.begin(), taken.frequencies_.end());
  }
  close_block();
  std::ranges::move(taken.closed_, std::back_inserter(closed_));
  closed_entries_ += taken.closed_entries_;
  open_ = std::move(taken.open_);
}

void Shelf::for_each_entry(const Visitor& visit) const {
  std::size_t index = 0;
  for (const Block* block : blocks()) {
    for (std::string_view rest = block->text(); !rest.empty();) {
      const std::size_t size = rest.find(entry_end);
      visit(rest.substr(0, size), frequency(index++));
      rest.remove_prefix(size + 1);
    }
  }
}

void Entries::add(std::string_view word, std::optional<double> frequency) {
  const TameRun run = scan_tame(word);
  if (run.bytes == word.size() && run.letters > 0 && run.letters <= max_word_letters) {
    shelves(run.letters)[run.letters].add(word, frequency);
    return;
  }

  marked_.clear();
  std::size_t length = 0;
  for_each_written_letter(word, [&](Letter letter) {
    append_letter(marked_, letter);
    ++length;
  });
  shelves(length)[length].add(marked_, frequency);
}

void Entries::add_sounds(std::string_view word, std::string_view said) {
  (void)normalize(word);  // Refuses what is no word.
  const std::vector<std::string_view> parts = tokens(said);
  if (parts.empty() || parts.size() > max_word_letters) {
    throw Error(ErrorCode::malformed,
                formatted("{} must have from 1 to {} sounds", quote(word), max_word_letters));
  }
  for (const std::string_view part : parts) (void)normalize(part);
  sounds.emplace_back(word, said);
}

void Entries::append(Entries&& other) {
  const bool lacked_nouns = other.lacks_nouns;
  std::vector<Pronunciation> said = std::move(other.sounds);
  sounds.reserve(sounds.size() + said.size());
  std::vector<std::string> marked = std::move(other.offensive);
  offensive.reserve(offensive.size() + marked.size());
  const std::vector<std::shared_ptr<Forms>> made = std::move(other.forms);
  forms.reserve(forms.size() + made.size());
  std::vector<Shelf> taken = std::move(other).shelves_;
  while (!taken.empty() && taken.back().size() == 0) taken.pop_back();
  const std::span<Shelf> own = shelves(taken.size());
  for (std::size_t length = 0; length < taken.size(); ++length)
    own[length].make_room_for(taken[length]);
  for (std::size_t length = 0; length < taken.size(); ++length)
    own[length].append(std::move(taken[length]));
  std::ranges::move(marked, std::back_inserter(offensive));
  std::ranges::move(said, std::back_inserter(sounds));
  std::ranges::copy(made, std::back_inserter(forms));
  lacks_nouns = lacks_nouns || lacked_nouns;
}

std::span<Shelf> Entries::shelves(std::size_t longest) {
  if (shelves_.size() <= longest) shelves_.resize(longest + 1);
  return shelves_;
}

std::vector<const Shelf*> Entries::shelves_of(std::size_t length) const {
  std::vector<const Shelf*> all;
  if (length < shelves_.size() && shelves_[length].size() > 0) all.push_back(&shelves_[length]);
  for (const auto& each : forms) {
    if (const Shelf& made = each->of_length(length).shelf; made.size() > 0) all.push_back(&made);
  }
  return all;
}

std::size_t Entries::count(std::size_t length) const {
  std::size_t total = length < shelves_.size() ? shelves_[length].size() : 0;
  for (const auto& each : forms) total += each->of_length(length).shelf.size();
  return total;
}

std::vector<std::string> Entries::offensive_of(std::size_t least, std::size_t most) const {
  std::vector<std::string> words = offensive;
  for (const auto& each : forms) {
    for (std::size_t length = least; length <= most; ++length)
      std::ranges::copy(each->of_length(length).offensive, std::back_inserter(words));
  }
  return words;
}

std::size_t Entries::size() const {
  std::size_t total = 0;
  for (const Shelf& shelf : shelves_) total += shelf.size();
  for (const auto& each : forms) total += each->stems();
  return total;
}

bool Entries::has_frequencies() const {
  return std::ranges::any_of(shelves_, &Shelf::has_frequencies);
}

}  // namespace wordladder::detail
