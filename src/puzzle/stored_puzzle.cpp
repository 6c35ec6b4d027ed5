#include "puzzle/stored_puzzle.hpp"

#include <algorithm>
#include <wordladder/text.hpp>

#include "english/english.hpp"
#include "puzzle/forms.hpp"
#include "read/dates.hpp"
#include "read/records.hpp"
#include "support/job.hpp"
#include "text/advice.hpp"
#include "text/letter_rules.hpp"
#include "text/phrases.hpp"

namespace wordladder::detail {
namespace {

using Kind = Value::Kind;
using Texts = std::vector<std::string>;

[[noreturn]] void refuse_key(std::size_t key, std::string_view kind) {
  throw Error(ErrorCode::malformed, formatted("\"{}\" must be {}", pack_fields[key].name, kind));
}

Texts clues_in_cell(std::string_view cell) {
  Texts clues(1);
  for (; !cell.empty(); cell.remove_prefix(cell.starts_with("||") ? 2 : 1)) {
    if (cell.starts_with(clue_separator)) {
      clues.emplace_back();
      cell.remove_prefix(clue_separator.size() - 1);
    } else {
      clues.back() += cell[0];
    }
  }
  for (std::string& clue : clues) clue = std::string(trim(clue));
  return clues;
}

// A record's values as their keys' types. Each is empty if it is not there.
class Typed {
 public:
  explicit Typed(const Record& record) : values_(record.values) {}

  [[nodiscard]] std::string text(std::size_t key) const {
    const Value& value = values_[key];
    if (value.kind == Kind::quoted || value.kind == Kind::cell) return value.text;
    if (value && !is_free(key)) refuse_key(key, "a string");
    return {};
  }

  // A spreadsheet or a data frame may write 4 as 4.0.
  [[nodiscard]] std::optional<std::uint64_t> whole(std::size_t key) const {
    if (!values_[key]) return {};
    const double number = parse_number(values_[key].text).value_or(0.5);
    if (number >= 1e15 || number != static_cast<double>(static_cast<std::uint64_t>(number)))
      refuse_key(key, "a whole number");
    return static_cast<std::uint64_t>(number);
  }

  [[nodiscard]] std::optional<Texts> texts(std::size_t key) const {
    // A data frame writes a list into its cell as Python would.
    const Value listed =
        values_[key].text.starts_with("['") ? whole_literal(values_[key].text) : Value();
    const Value& value = listed ? listed : values_[key];
    const auto is_text = [](const Value& item) { return item.kind == Kind::quoted; };
    Texts all;
    if (value.kind == Kind::array && std::ranges::all_of(value.items, is_text)) {
      for (const Value& item : value.items) all.push_back(item.text);
    } else if (!value || is_free(key)) {
      return {};
    } else if (key == PackKey::clues && value.kind == Kind::cell) {
      all = clues_in_cell(value.text);
    } else if (key != PackKey::clues && (value.kind == Kind::cell || is_text(value))) {
      for (std::string_view rest = value.text; !rest.empty();) {
        if (const std::string_view word = take_word(rest); word.empty())
          take_line(rest);
        else if (!is_link(word))
          all.emplace_back(word);
      }
    } else {
      refuse_key(key, "an array of strings");
    }
    for (const std::string& text : all) {
      refuse_control_characters(text);
      if (key != PackKey::clues) (void)normalize(text);  // The case stays, for letter rules.
    }
    return all;
  }

  [[nodiscard]] bool may_be_first_release() const {
    return values_[PackKey::format] && !values_[PackKey::list].text.starts_with(builtin_prefix);
  }

 private:
  // The first release let a setter use the later keys for anything.
  [[nodiscard]] bool is_free(std::size_t key) const {
    return may_be_first_release() && (key >= PackKey::list || key == PackKey::theme);
  }

  const std::vector<Value>& values_;
};

StoredPuzzle puzzle_of(const Record& record) {
  const Typed typed(record);
  const std::uint64_t format = typed.whole(PackKey::format).value_or(pack_format);
  if (format == 0) refuse_key(PackKey::format, "a whole number from 1 up");
  if (format > pack_format) {
    throw Error(
        ErrorCode::unsupported,
        formatted(
            "this pack is in format {}, and this release reads up to format {}; upgrade wordladder",
            format, pack_format));
  }
  if (record.fault) throw Error(record.fault->code, record.fault->cause);
  StoredPuzzle puzzle{.from = record[PackKey::from],
                      .to = record[PackKey::to],
                      .par = typed.whole(PackKey::par),
                      .solution = typed.texts(PackKey::solution),
                      .letters = typed.text(PackKey::letters),
                      .may_be_first_release = typed.may_be_first_release(),
                      .date = record[PackKey::date],
                      .theme = typed.text(PackKey::theme),
                      .named = typed.texts(PackKey::named).value_or(Ladder()),
                      .rungs = typed.texts(PackKey::rungs),
                      .clues = typed.texts(PackKey::clues),
                      .scrambled = typed.texts(PackKey::scrambled)};
  for (const std::string& end : {puzzle.from, puzzle.to}) (void)normalize(end);
  refuse_control_characters(puzzle.theme);
  (void)LetterRules::parse(puzzle.letters);
  if (!puzzle.date.empty() && !parse_date(puzzle.date))
    refuse_key(PackKey::date, "a date, such as 2027-01-31");
  if (const auto moves = typed.texts(PackKey::moves))
    puzzle.moves = parse_moves(ascii_lower(join(*moves, ",")));
  if (std::string digits = record[PackKey::count]; all_digits(digits)) {
    puzzle.count = digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  } else if (const auto count = typed.whole(PackKey::count)) {
    puzzle.count = std::to_string(*count);
  }
  if (record[PackKey::difficulty].starts_with('-'))
    puzzle.difficulty = 0;
  else if (const auto difficulty = typed.whole(PackKey::difficulty))
    puzzle.difficulty = static_cast<unsigned>(std::min<std::uint64_t>(*difficulty, UINT32_MAX));
  if (record[PackKey::list].starts_with(builtin_prefix)) puzzle.list = record[PackKey::list];
  for (const Only only : {Only::clean, Only::common}) {
    if (ascii_lower(record[PackKey::only]) == name(only)) puzzle.only = only;
  }
  return puzzle;
}

}  // namespace

void refuse_control_characters(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t point = take_point(rest);
    if (is_control(point) && !is_space(point))
      throw Error(ErrorCode::malformed, formatted("{} holds a control character", quote(text)));
  }
}

Puzzle StoredPuzzle::as_puzzle(const DictionaryOptions& options) const {
  return {.from = from,
          .to = to,
          .moves = options.moves,
          .par = static_cast<std::size_t>(par.value_or(0)),
          .solution = solution.value_or(Ladder()),
          .count = count.value_or("0"),
          .difficulty = difficulty.value_or(0),
          .date = date,
          .list = list,
          .only = options.only,
          .letters = options.letters,
          .theme = theme,
          .named = named,
          .rungs = rungs.value_or(Ladder()),
          .clues = clues.value_or(Ladder()),
          .scrambled = scrambled.value_or(Ladder())};
}

void read_pack(std::string_view bytes, const AuditOptions& options, const PackVisitor& visit) try {
  Notes titles;
  const std::vector<Record> records = read_records(bytes, options.encoding, {pack_fields}, titles);
  if (records.empty()) throw Error(ErrorCode::empty_list, "the pack has no puzzles");
  Job job(1, options.progress);
  job.begin("reading puzzles", records.size());
  for (const Record& record : records) {
    std::variant<StoredPuzzle, Error> found;
    try {
      found = puzzle_of(record);
    } catch (const Error& error) {
      if (error.code() == ErrorCode::unsupported) throw error.at({.line = record.line});
      found = error.spelled(no_options);
    }
    try {
      visit(record.line, found);
    } catch (const Error& error) {
      throw error.spelled(no_options).at({.line = record.line});
    }
    job.advance(1);
  }
} catch (const Error& error) {
  throw error.at({options.name, error.place().line});
}

}  // namespace wordladder::detail
