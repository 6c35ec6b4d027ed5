#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>
#include <wordladder/callbacks.hpp>

namespace wordladder {
namespace detail {
struct Access;
class Entries;
}  // namespace detail

/// See docs/word-lists.md for each format and for how `automatic` chooses.
enum class InputFormat : std::uint8_t {
  automatic,
  lines,
  words,
  frequencies,
  definitions,
  csv,
  tsv,
  semicolon,
  json,
  hunspell,
  knuth,
  fasta,
  fastq,
  sounds,
  ngrams,
};

/// The format with this name ("auto", "lines", "csv", ...). Throws Error for any other name.
[[nodiscard]] InputFormat parse_input_format(std::string_view name);

struct ReadOptions {
  InputFormat format = InputFormat::automatic;
  std::string column{};         ///< A table's word column: its heading, or its number from 1.
  std::string encoding{};       ///< An iconv name. A byte order mark overrides it. Default: UTF-8.
  bool only_lowercase = false;  ///< Keep only entries of letters and marks, none upper-case.
  std::uint64_t max_bytes = std::uint64_t{2} << 30U;  ///< For the whole list, once unpacked.
  ProgressCallback progress{};
  OptionSpeller speller{};  ///< For the notes and errors of this input.
  /// The bytes of a Hunspell dictionary's .aff file. read_file finds one that lies beside it.
  std::string affixes{};
  /// As DictionaryOptions will have them. If nouns have capitals, `only_lowercase` keeps those.
  std::string letters{};
};

/// Collects words for a Dictionary. Case and duplicates are settled there.
/// A call that throws leaves the list as it was.
class WordList {
 public:
  WordList();
  explicit WordList(const std::vector<std::string>& words);
  WordList(const WordList& other);
  WordList(WordList&& other) noexcept;
  WordList& operator=(WordList other) noexcept;
  ~WordList();

  /// Adds one word, without the space around it. A blank adds nothing.
  void add(std::string_view word);
  void add(std::string_view word, double frequency);

  /// Grades a word offensive, as Hunspell's NOSUGGEST does. It does not add the word.
  void mark_offensive(std::string_view word);

  /// Says how a word sounds, as in "K AE T", for the letter rules "sounds". It does not add the
  /// word.
  void add_sounds(std::string_view word, std::string_view sounds);

  /// Adds "builtin:english", or an edition such as "builtin:english-1", with its grades.
  /// The name of a theme, such as "builtin:winter", adds its words.
  void add_builtin(std::string_view name);

  /// Adds to the names by which a pack knows this list. Each input that is read adds its own.
  void add_name(std::string_view path);

  /// Each adds the words of one input, in any format, gzipped or not.
  /// `name` stands for the input in errors and notes. A path may be a built-in list's name.
  void read_file(const std::string& path, const ReadOptions& options = {});
  void read_bytes(std::string_view bytes, const std::string& name, const ReadOptions& options = {});
  void read(const ByteSource& source, const std::string& name, const ReadOptions& options = {});

  /// What was added: enough to make an equal list, as in another process.
  using EntryVisitor = std::function<void(std::string_view word, std::optional<double> frequency)>;
  void for_each_entry(const EntryVisitor& visit) const;
  [[nodiscard]] std::vector<std::string> builtins() const;
  [[nodiscard]] std::vector<std::string> marked_offensive() const;
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> sounds() const;
  /// Without their folders.
  [[nodiscard]] const std::vector<std::string>& names() const noexcept { return names_; }

  /// How many entries were added, duplicates included. A stem counts once for its forms.
  [[nodiscard]] std::size_t size() const noexcept;
  [[nodiscard]] bool has_frequencies() const noexcept;
  /// What the readers skipped or assumed, in sentences for the user.
  [[nodiscard]] const std::vector<std::string>& notes() const noexcept { return notes_; }

 private:
  friend struct detail::Access;
  detail::Entries& entries();

  std::unique_ptr<detail::Entries> entries_;
  std::vector<std::string> notes_;
  std::vector<std::string> names_;
  std::uint64_t bytes_read_ = 0;
};

}  // namespace wordladder
