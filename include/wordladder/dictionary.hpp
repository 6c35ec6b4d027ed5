#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/callbacks.hpp>
#include <wordladder/moves.hpp>
#include <wordladder/plain.hpp>
#include <wordladder/word_list.hpp>

namespace wordladder {
namespace detail {
class DictionaryState;
}  // namespace detail

/// Which accepted words a ladder may pass through. Its own ends may still be any.
enum class Only : std::uint8_t {
  any,
  clean,   ///< No offensive word.
  common,  ///< No uncommon word, and so no offensive one.
};

/// Reads "common" or "clean", and throws Error for any other name.
[[nodiscard]] Only parse_only(std::string_view name);
[[nodiscard]] std::string_view name(Only only) noexcept;

struct DictionaryOptions {
  Moves moves{};
  /// The words fit to show a player. Default: the built-in list's own; for any other list, all.
  /// A built-in list given here also says which words are offensive.
  std::optional<WordList> common{};
  /// Instead of `common`: this many of the most frequent words. Ties go by code point order.
  std::optional<std::size_t> common_top{};
  WordList never{};                  ///< Words that stay accepted but are not common.
  std::vector<std::string> avoid{};  ///< Words to leave out. Using one as an end is an Error.
  unsigned threads = 0;              ///< For building and analysis; 0 means all cores.
  Only only = Only::any;
  /// Answer length queries from a distance index, built for each component on first use.
  /// It changes the work, never the answer. See docs/distance-index.md.
  bool index = false;
  /// The most that the index may hold. A component that does not fit is searched.
  std::uint64_t index_bytes = std::uint64_t{256} << 20U;
  /// What counts as the same letter, such as "french" or "sounds". See docs/languages.md.
  std::string letters{};
  /// Whether `moves` is the user's choice even though it is the default. Like any other choice, it
  /// then overrules the moves of a pack that is given as pairs.
  bool moves_are_chosen = false;
  /// Only the words made of these spellings or stages, such as "s,a,t" or "digraphs,ai". It makes
  /// `letters` "sounds". See docs/sounds.md.
  std::string taught{};
};

struct IndexUsage {
  std::uint64_t bytes = 0;    ///< What the distance index holds.
  std::uint64_t refused = 0;  ///< What more it asked for, but `index_bytes` had no room for.
};

[[nodiscard]] Plain describe(const IndexUsage& usage);

/// An immutable word graph. Copies are cheap and share it, and any number of threads may use it.
/// Each word length is linked on first use, so making a dictionary costs next to nothing.
class Dictionary {
 public:
  explicit Dictionary(WordList words, DictionaryOptions options = {});

  /// The newest edition of the built-in English list. For another, see WordList::add_builtin.
  [[nodiscard]] static Dictionary english(DictionaryOptions options = {});

  /// The same words under other options. The words are shared, not read again.
  [[nodiscard]] Dictionary with(DictionaryOptions options) const;
  /// What it was made from.
  [[nodiscard]] const WordList& list() const noexcept;
  [[nodiscard]] const DictionaryOptions& options() const noexcept;
  /// Sentences for the user on a tie that decides `common_top`, and on words that lack sounds.
  [[nodiscard]] std::vector<std::string> notes(const OptionSpeller& speller = {}) const;

  /// Builds now, with progress, what a query from `word` would build on first use.
  void prepare(std::string_view word, const ProgressCallback& progress = {}) const;
  /// Whether the index serves queries from `word`: it was asked for, is built, and did fit.
  [[nodiscard]] bool is_indexed(std::string_view word) const;
  [[nodiscard]] IndexUsage index_usage() const noexcept;

  /// normalize(), letters() and changed_letters() under the letter rules. With those, a listed word
  /// is spelled as the list has it.
  [[nodiscard]] std::string spelling(std::string_view word) const;
  [[nodiscard]] std::vector<std::string> letters(std::string_view word) const;
  [[nodiscard]] std::vector<std::size_t> changed_letters(std::string_view previous,
                                                         std::string_view word) const;

  /// False for a word that `avoid` or `only` leaves out.
  [[nodiscard]] bool contains(std::string_view word) const;

  /// Whether anything says which words are of this kind. If not, all are taken to be, but for
  /// `never`.
  [[nodiscard]] bool can_tell(Only kind) const noexcept;
  /// These three also answer for a word that `only` leaves out.
  [[nodiscard]] bool is_common(std::string_view word) const;
  [[nodiscard]] bool is_offensive(std::string_view word) const;
  /// The SCOWL size in the built-in list, the frequency cost in a list with frequencies, else 0.
  /// Empty for a word that is not accepted.
  [[nodiscard]] std::optional<unsigned> rarity(std::string_view word) const;
  /// Whether a hint or a message may give this word: it is offensive neither here nor in English.
  [[nodiscard]] bool may_volunteer(std::string_view word) const;

  /// The built-in clue for a word, if it has one and the words or their grades are built in.
  [[nodiscard]] std::optional<std::string> clue(std::string_view word) const;

  /// How many distinct words are accepted.
  [[nodiscard]] std::size_t size() const;
  /// The accepted words, or those of `length` letters, in code point order.
  [[nodiscard]] std::vector<std::string> words(std::optional<std::size_t> length = {}) const;
  /// The accepted words one step from `word`, which need not be listed, in code point order.
  [[nodiscard]] std::vector<std::string> neighbors(std::string_view word) const;
  /// Up to five accepted words that `word` may be a slip for, the likeliest first; none offensive.
  [[nodiscard]] std::vector<std::string> close_spellings(std::string_view word) const;

 private:
  friend struct detail::Access;
  explicit Dictionary(std::shared_ptr<const detail::DictionaryState> state);

  std::shared_ptr<const detail::DictionaryState> state_;
};

}  // namespace wordladder
