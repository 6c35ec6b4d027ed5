#pragma once

#include <cstddef>
#include <cstring>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <wordladder/text.hpp>

#include "english/english.hpp"
#include "support/buffer.hpp"
#include "text/sounds.hpp"

namespace wordladder::detail {

// Two bytes that UTF-8 never uses. One ends each entry; the other stands on both sides of a
// letter that has several code points, so that no text is segmented twice.
inline constexpr char entry_end = '\xFF';
inline constexpr char cluster_mark = '\xFE';

void append_letter(std::string& entry, Letter letter);

// An entry as a plain word again.
std::string unmarked(std::string_view entry);

// The entries of one word length, in the order they came, with case and duplicates still in.
// They are only copied here, because most queries never look at most lengths.
class Shelf {
 public:
  struct Block {
    Buffer<char> bytes;
    std::size_t used = 0;
    std::size_t entries = 0;

    [[nodiscard]] std::string_view text() const { return {bytes.data(), used}; }
  };

  // If any change fails for want of memory, the shelf holds what it did.
  void add(std::string_view entry, std::optional<double> frequency = {});

  // 32 bytes of `entry` must be readable, as copying them all is quicker than copying fewer.
  void add_padded(std::string_view entry) {
    constexpr std::size_t padded = 32;
    if (entry.size() >= padded) {
      add(entry);
      return;
    }
    // Any byte written might be the shelf's own, for all the compiler knows, so they come last.
    char* const place = take_room(padded, entry.size());
    std::memcpy(place, entry.data(), padded);  // NOLINT(*-stringview-data-usage)
    place[entry.size()] = entry_end;
  }

  // Cannot fail after make_room_for(other).
  void append(Shelf&& other);
  void make_room_for(const Shelf& other);

  using Visitor = std::function<void(std::string_view entry, double frequency)>;
  void for_each_entry(const Visitor& visit) const;

  [[nodiscard]] std::size_t size() const { return closed_entries_ + open_.entries; }
  [[nodiscard]] std::vector<const Block*> blocks() const;
  [[nodiscard]] bool has_frequencies() const { return !frequencies_.empty(); }
  [[nodiscard]] double frequency(std::size_t entry) const {
    return entry < frequencies_.size() ? frequencies_[entry] : 0;
  }

 private:
  // Counts an entry of `size` bytes, and returns its place, at which `room` bytes may be written.
  char* take_room(std::size_t room, std::size_t size) {
    if (open_.bytes.size() - open_.used < room) [[unlikely]]
      grow(room);
    ++open_.entries;
    return open_.bytes.data() + std::exchange(open_.used, open_.used + size + 1);
  }
  void grow(std::size_t at_least);
  void close_block();

  Block open_;  // The one being filled, which comes after the closed ones.
  std::vector<Block> closed_;
  std::size_t closed_entries_ = 0;
  std::vector<double> frequencies_;
};

class Forms;

// A word list as it was read: one shelf for each word length. Built-in words are not copied here;
// `editions` stands for them.
class Entries {
 public:
  // Adds a trimmed word. Throws as Word::assign does. A call that throws changes nothing.
  void add(std::string_view word, std::optional<double> frequency = {});
  void add_sounds(std::string_view word, std::string_view said);
  void append(Entries&& other);

  // One for each length from 0 to at least `longest`.
  [[nodiscard]] std::span<Shelf> shelves(std::size_t longest);
  // Those that have entries of a length: its own, and one for each of `forms`.
  [[nodiscard]] std::vector<const Shelf*> shelves_of(std::size_t length) const;
  void for_each_entry(std::size_t length, const Shelf::Visitor& visit) const {
    for (const Shelf* const shelf : shelves_of(length)) shelf->for_each_entry(visit);
  }
  [[nodiscard]] std::size_t count(std::size_t length) const;
  // Those of `offensive`, and the forms of such words that have these lengths.
  [[nodiscard]] std::vector<std::string> offensive_of(std::size_t least, std::size_t most) const;
  // A stem counts once for all its forms.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] bool has_frequencies() const;

  Editions editions;
  bool lacks_nouns = false;            // Words with a capital were skipped as it was read.
  std::vector<std::string> offensive;  // The words that the list itself marks so.
  std::vector<Pronunciation> sounds;
  std::vector<std::shared_ptr<Forms>> forms;  // Unchanged once they are read.

 private:
  std::vector<Shelf> shelves_;
  std::string marked_;
};

}  // namespace wordladder::detail
