#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include <wordladder/solution.hpp>

namespace wordladder {

/// The newest version of the stored pack format. Every earlier one can still be read.
inline constexpr int pack_format = 1;

enum class Style : std::uint8_t {
  plain,
  reveal,    ///< Just enough letters are given that one ladder fits.
  clued,     ///< Each word has its clue beside it.
  scramble,  ///< Each word has a clue, but those between the ends come out of order.
  changes,   ///< Each step says what changes, and each word has its clue if there is one.
};

[[nodiscard]] Style parse_style(std::string_view name);
[[nodiscard]] std::string_view name(Style style) noexcept;

/// One line of a pack. docs/packs.md has its keys, each of which is a member here.
struct Puzzle {
  std::string from{};
  std::string to{};
  Moves moves{};
  std::size_t par = 0;
  Ladder solution{};
  std::string count{};      ///< Shortest ladders over all accepted words, in decimal.
  unsigned difficulty = 0;  ///< By the formula in docs/packs.md.
  std::string date{};       ///< YYYY-MM-DD, or empty.
  std::string list{};       ///< An edition, such as "builtin:english-2", or a user's list's name.
  Only only = Only::any;    ///< The words over which par and count were found.
  std::string letters{};    ///< The letter rules that it was made under, or empty.
  std::string theme{};
  Ladder named{};  ///< The ends that are not common, which only a setter can have chosen.
  Ladder rungs{};  ///< Style::reveal: a pattern for each word, as fill() takes them.
  std::vector<std::string> clues{};  ///< One for each word of the solution.
  Ladder scrambled{};                ///< The words between the ends, out of order.
  Style style = Style::plain;        ///< If it is left plain, the members that it adds tell.
  std::vector<std::string> avoid{};  ///< The words that were left out, in code point order.
  std::size_t steps = 0;  ///< If not 0, a chain: the solution has these steps, and may exceed par.
  std::string fingerprint{};           ///< Tells a user's list from another.
  Plain::Record others{};              ///< The keys or columns that are not ours, in their order.
  std::vector<std::string> changes{};  ///< Style::changes: an instruction for each step.
  std::string taught{};  ///< The spellings that it was made of, as DictionaryOptions has them.
  std::vector<std::string> sounds{};  ///< Of each word of the solution, if they are a user's own.
};

/// The fields of its line in a pack.
[[nodiscard]] Plain describe(const Puzzle& puzzle);

/// The built-in themes, each as it follows "builtin:".
[[nodiscard]] std::vector<std::string> theme_names();

/// A theme, pairs, a pack or clues: a file's bytes, or else rows, or else a built-in name alone.
struct PuzzleInput {
  /// `path` may be a built-in name, such as "builtin:winter".
  [[nodiscard]] static PuzzleInput from_file(const std::string& path);

  std::string name{};  ///< Stands for it in notes and errors, and names a theme.
  std::string bytes{};
  std::vector<std::vector<std::string>> rows{};  ///< Each a word, a pair, or a word and its clue.
};

/// As GenerateOptions::count: one puzzle for each of the setter's own pairs, or as many as it takes
/// to use the words to practise.
inline constexpr std::size_t every_pair = SIZE_MAX;

inline constexpr std::size_t most_chain_steps = 100;

struct GenerateOptions {
  /// The defaults that suit `pairs`, or both `from` and `to`: every pair, at any par.
  [[nodiscard]] static GenerateOptions for_own_pairs() {
    return {.min_par = 1, .max_par = SIZE_MAX, .count = every_pair};
  }

  /// Letters in each end. Default: as the named ends or the themes have, else 4, or 3 sounds.
  std::optional<std::size_t> length{};
  std::size_t min_par = 4;
  std::size_t max_par = 6;
  std::size_t count = 1;
  std::uint64_t seed = 0;
  bool unique = false;       ///< Only puzzles with exactly one shortest ladder.
  std::string to{};          ///< One accepted word that ends every puzzle.
  std::string start_date{};  ///< YYYY-MM-DD: date the puzzles, one a day.
  ProgressCallback progress{};
  OptionSpeller speller{};                  ///< For Pack::shortfall and Pack::notes.
  std::optional<std::size_t> max_length{};  ///< Makes `length` the start of a range.
  std::string from{};                       ///< Like `to`.
  std::vector<PuzzleInput> themes{};        ///< Both ends come from one of these.
  std::optional<PuzzleInput> pairs{};       ///< The setter's own, set in their order.
  std::vector<PuzzleInput> exclude{};       ///< Packs whose ends are not used again.
  bool reuse_ends = false;                  ///< An end may recur, though never a pair.
  bool ramp = false;  ///< From easy to hard; with `start_date`, from each Monday to Sunday.
  Style style = Style::plain;
  std::vector<PuzzleInput> clues{};  ///< The first to have a word wins, then the built-in clues.
  std::string encoding{};            ///< As in ReadOptions, for each PuzzleInput.
  /// If not 0, chains of this many steps, up to `max_chain`, and par is of no account.
  std::size_t chain = 0;
  std::size_t max_chain = 0;
  std::string focus{};  ///< Spellings, one of which at least half of each chain's words have.
  std::optional<PuzzleInput> practice{};  ///< A class's words. Each puzzle holds one or more.
};

struct Pack {
  std::vector<Puzzle> puzzles{};
  /// Empty if the request was met. Else how many were found and what to relax.
  std::string shortfall{};
  /// What of the setter's own words, pairs and clues could not be used, and why.
  std::vector<std::string> notes{};
};

/// Makes fair puzzles: the solution is in common words, but for an end that the setter names, and
/// no accepted word beats par. The same list, options and seed give the same pack on every
/// platform.
[[nodiscard]] Pack generate(const Dictionary& dictionary, const GenerateOptions& options = {});

enum class PackFormat : std::uint8_t { jsonl, csv, html };

[[nodiscard]] PackFormat parse_pack_format(std::string_view name);

void write_pack(const std::vector<Puzzle>& puzzles, PackFormat format, const TextSink& sink);

/// For PackFormat::html. A text that is empty has its English default.
struct SheetOptions {
  std::string title{};
  std::string instructions{};  ///< They follow the rules.
  bool word_bank = false;      ///< List the missing words under each ladder.
  std::string name_label{};
  std::string key_label{};
  std::string rules{};       ///< In any language. With them, the sheet drops its other English.
  bool no_name = false;      ///< Leave out the line for a name.
  std::string paper{};       ///< Such as "a4" or "6x9in". By default it suits both A4 and Letter.
  std::size_t per_page = 0;  ///< Puzzles on a page. By default, as many as fit.
};

/// A sheet is refused, with an Error, if a step of a solution is not one of its puzzle's moves, or
/// if a word of a clued puzzle has no clue.
void write_pack(const std::vector<Puzzle>& puzzles, PackFormat format, const SheetOptions& sheet,
                const TextSink& sink);

struct Section {
  std::string title{};
  std::vector<Puzzle> puzzles{};
};

/// On a sheet each section starts a page, and the puzzles are numbered through, with one key. The
/// other formats run the sections together.
void write_book(const std::vector<Section>& sections, PackFormat format, const SheetOptions& sheet,
                const TextSink& sink);

enum class PackFault : std::uint8_t {
  malformed,
  bad_solution,
  wrong_par,
  wrong_count,
  unsolvable,
  uncommon_word,
  duplicate,
  bad_rungs,
  bad_clues,
  bad_scramble,
  equal_ends,
  wrong_list,
};

[[nodiscard]] std::string_view name(PackFault fault) noexcept;

struct PackProblem {
  std::size_t line = 0;  ///< From 1.
  PackFault kind = PackFault::malformed;
  std::string message{};
};

struct AuditResult {
  std::size_t puzzles = 0;  ///< The lines that are not blank, a comment or a header.
  std::vector<PackProblem> problems{};
};

[[nodiscard]] Plain describe(const PackProblem& problem);
[[nodiscard]] Plain describe(const AuditResult& result);

struct AuditOptions {
  std::string name{};  ///< Stands for the pack in an Error.
  ProgressCallback progress{};
  std::string encoding{};            ///< As in ReadOptions.
  std::vector<PuzzleInput> clues{};  ///< For clues that were cleared, ahead of the built-in ones.
  /// Told of what is no fault of one puzzle, such as a changed list or a day with no puzzle.
  TextSink on_note{};
  OptionSpeller speller{};  ///< For notes and problems.
  /// For a pack that is being edited. What follows from a ladder is worked out again, a clue may be
  /// blank, and a bare row takes the rules and the style of the one before it.
  bool draft = false;
};

/// Rechecks a pack in any syntax of docs/reading.md. A puzzle that names no moves, letters or
/// `only` is held to the dictionary's. On the default list, each is held to the edition that it
/// was made on. A bad line is a problem; only an empty pack or a later format is an Error.
[[nodiscard]] AuditResult audit(const Dictionary& dictionary, std::string_view pack,
                                const AuditOptions& options = {});

/// The puzzles of any pack that audit() reads, with what was missing filled in. A count that cannot
/// be found is "0". Throws Error at a line that makes no puzzle; `on_note` hears other problems.
[[nodiscard]] std::vector<Puzzle> read_puzzles(const Dictionary& dictionary, std::string_view pack,
                                               const AuditOptions& options = {});

struct RestyleOptions {
  Style style = Style::plain;
  /// These come first, then a puzzle's own clues, and then the built-in ones.
  std::vector<PuzzleInput> clues{};
  std::string encoding{};  ///< As in ReadOptions.
  TextSink on_note{};      ///< Told of the clues that cannot be used.
};

/// The same ladders in another style, each under its own rules. A word that has no clue gets an
/// empty one, and a ladder too short to scramble is clued.
[[nodiscard]] std::vector<Puzzle> restyle(const Dictionary& dictionary, std::vector<Puzzle> puzzles,
                                          const RestyleOptions& options);

}  // namespace wordladder
