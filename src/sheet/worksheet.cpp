#include "sheet/worksheet.hpp"

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "english/phonics.hpp"
#include "moves/move_set.hpp"
#include "search/rungs.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

// Sizes suit both A4 and Letter, which leave at least 180 by 249 mm inside these margins.
constexpr std::string_view sheet_style = R"(
  @page { margin: 15mm; }
  body { font: 11pt/1.4 Georgia, serif; color: #111; background: #fff; max-width: 180mm; margin: 2rem auto; padding: 0 1rem; }
  header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 2mm 8mm; }
  h1, h2 { margin: 0; font-size: 20pt; overflow-wrap: anywhere; }
  .name { display: flex; gap: 2mm; margin: 0; width: 72mm; }
  .name::after, .jumble li::after { content: ""; flex: 1; border-bottom: 1px solid #555; }
  .how { margin: 2mm 0 5mm; white-space: pre-line; }
  .puzzles { margin-inline-end: -7mm; orphans: 1; widows: 1; }
  .puzzle { --_box: min(11mm, 200mm / var(--_down), 140mm / var(--_across)); display: inline-block; vertical-align: top; width: calc(var(--_across) * var(--_box)); min-width: 36mm; margin-block-end: 7mm; margin-inline-end: 7mm; break-inside: avoid; overflow-wrap: anywhere; }
  .puzzle:has(.bank) { min-width: clamp(36mm, var(--_down) * 3mm, 170mm); }
  .puzzle.sounds { width: calc(var(--_across) * var(--_box) + 18mm); }
  .puzzle.changes { width: calc(var(--_across) * var(--_box) + 53mm); min-width: 85mm; }
  .changes .row p { padding: 0.5mm 0; font-size: 9pt; }
  .puzzle.clued { width: calc(var(--_across) * var(--_box) + 30mm); min-width: 85mm; }
  h3 { font-size: 9.5pt; font-weight: normal; margin: 0 0 1.5mm; }
  h3 i { display: block; font-size: 11pt; }
  h3 i::first-letter { text-transform: uppercase; }
  time { white-space: nowrap; }
  .row { display: flex; gap: 2.5mm; margin-top: -1px; }
  .row p { margin: auto 0; font-size: 10pt; line-height: 1.15; }
  .rung { display: flex; flex: none; }
  .rung span, .blank { box-sizing: border-box; min-height: var(--_box); border: 1px solid #555; }
  .rung span { display: grid; place-items: center; width: var(--_box); margin-inline-end: -1px; font: bold calc(var(--_box) / 2)/1 system-ui, sans-serif; }
  .sounds .rung span { font-size: calc(var(--_box) / 2.7); }
  .rung span:not(:empty) { background: #eee; print-color-adjust: exact; }
  .blank { flex: none; width: calc(var(--_across) * var(--_box)); }
  .jumble { margin: 1mm 0 0; padding: 0; font-size: 10pt; line-height: 1.15; }
  .jumble li { display: flex; align-items: end; gap: 2mm; min-height: 7mm; margin-top: 1mm; }
  .jumble li::after { min-width: 26mm; }
  .bank { margin: 2mm 0 0; padding: 1mm 2mm; border: 1px dashed #555; border-radius: 2mm; word-spacing: 2mm; }
  .key { break-before: page; margin-top: 2rem; }
  .key li { margin: 1mm 0; break-inside: avoid; }
  .key ol:has(br) { columns: 2; gap: 12mm; }
  .key li:has(br) { margin: 0 0 5mm; }
  .key small { color: #555; }
  @media print { body { margin: 0; padding: 0; max-width: none; overflow-x: clip; } .key { margin-top: 0; } }
)";

MoveSet moves_of(const Puzzle& puzzle) {
  return MoveSet(puzzle.moves, is_by_sound(puzzle.letters));
}

std::unique_ptr<const LetterRules> rules_of(const Puzzle& puzzle) {
  return letter_rules(puzzle.letters, own_sounds(puzzle));
}

std::string instructions(const std::vector<Puzzle>& puzzles, bool word_bank) {
  const auto any = [&](const auto& test) { return std::ranges::any_of(puzzles, test); };
  const bool everyday = any([](const Puzzle& each) { return each.only == Only::common; });
  std::string text = formatted(
      "Climb from the top word to the bottom one. At each step, {}. Every rung must be {} word.",
      moves_of(puzzles.front()).instruction(), everyday ? "an everyday" : "a");
  const auto tells_changes = [](const Puzzle& each) { return !each.changes.empty(); };
  if (std::ranges::all_of(puzzles, tells_changes))
    text = "Read the top word. Make each change, and write the new word.";
  const auto rules = rules_of(puzzles.front());
  if (rules && rules->sounds() != nullptr) text += " Each box holds one sound.";
  if (rules && rules->ignore_accents()) text += " Accents do not count.";
  if (any([](const Puzzle& each) { return !each.rungs.empty(); }))
    text += " Only one ladder fits the boxes and the letters given.";
  if (any([](const Puzzle& each) {
        return !each.clues.empty() && each.scrambled.empty() && each.changes.empty();
      }))
    text += " Each word has its clue beside it.";
  if (any([](const Puzzle& each) { return !each.clues.empty() && !each.scrambled.empty(); }))
    text += " The clues under a ladder are mixed up: answer them, then put the words in order.";
  if (word_bank) text += " The missing words are in the box under each ladder.";
  return text;
}

std::size_t steps_of(const Puzzle& puzzle) {
  return puzzle.solution.empty() ? puzzle.par : puzzle.solution.size() - 1;
}

// Whether each word is listed is the setter's affair, but no list can make such a ladder right.
void refuse_bad_step(const Puzzle& puzzle, std::size_t number) {
  const auto rules = rules_of(puzzle);
  const MoveSet moves = moves_of(puzzle);
  for (std::size_t rung = 1; rung < puzzle.solution.size(); ++rung) {
    const Word before(puzzle.solution[rung - 1], rules.get());
    const Word word(puzzle.solution[rung], rules.get());
    if (moves.is_step(before, word)) continue;
    throw Error(ErrorCode::malformed, formatted("puzzle {} cannot go on a sheet: {} to {} {}",
                                                number, quote(before.spelling()),
                                                quote(word.spelling()), moves.fault(before, word)));
  }
}

// Draws one puzzle.
class Grid {
 public:
  explicit Grid(const Puzzle& puzzle)
      : puzzle_(puzzle),
        rules_(rules_of(puzzle)),
        from_(puzzle.from, rules_.get()),
        // Boxes would give away the length of each word.
        hides_lengths_(moves_of(puzzle).changes_length() && puzzle.rungs.empty() &&
                       puzzle.changes.empty() && !is_by_sound(puzzle.letters)) {}

  [[nodiscard]] std::string html(std::size_t number, const SheetOptions& options,
                                 const std::string& usual) const {
    std::size_t letters = std::max(from_.size(), parsed(puzzle_.to).size());
    for (const std::string& word : puzzle_.solution)
      letters = std::max(letters, parsed(word).size());
    const char* const clued = puzzle_.clues.empty() ? "" : " clued";
    std::string text = formatted(
        R"(<section class="puzzle{}{}" style="--_across:{};--_down:{}">)"
        "\n<h3>{}</h3>\n",
        puzzle_.changes.empty() ? clued : " changes", is_by_sound(puzzle_.letters) ? " sounds" : "",
        letters, std::max(steps_of(puzzle_) + 1 + puzzle_.scrambled.size(), std::size_t{2}),
        heading(number, options.instructions.empty(), usual));
    for (std::size_t rung = 0; rung <= steps_of(puzzle_); ++rung) text += row(rung);
    if (!puzzle_.clues.empty()) text += jumble();
    if (options.word_bank || (puzzle_.clues.empty() && !puzzle_.scrambled.empty())) text += bank();
    return text + "</section>\n";
  }

 private:
  [[nodiscard]] Word parsed(std::string_view word) const { return {word, rules_.get()}; }

  [[nodiscard]] std::string heading(std::size_t number, bool in_english,
                                    const std::string& usual) const {
    std::vector<std::string> parts;
    if (in_english) parts.push_back(counted(steps_of(puzzle_), "step"));
    const std::string allowed = moves_of(puzzle_).instruction();
    if (in_english && allowed != usual && puzzle_.changes.empty())
      parts.push_back("here, " + allowed);
    if (!puzzle_.date.empty())
      parts.push_back(formatted("<time>{}</time>", escape::xml(puzzle_.date)));
    const std::string theme =
        puzzle_.theme.empty() ? "" : formatted("<i><bdi>{}</bdi></i>", escape::xml(puzzle_.theme));
    return formatted("{}<b>{}.</b> {}", theme, number, join(parts, " · "));
  }

  // `shows` says which of the word's letters are printed.
  template <class Shows>
  [[nodiscard]] std::string boxes(const Word& word, const Shows& shows) const {
    std::string text = formatted(R"(<div class="rung" dir="{}">)", direction_of(from_));
    for (std::size_t i = 0; i < word.size(); ++i)
      text += formatted("<span>{}</span>", shows(word[i]) ? escape::xml(word.tile(i)) : "");
    return text + "</div>";
  }

  // Told each change, a pupil finds the last word too.
  [[nodiscard]] bool is_given(std::size_t rung) const {
    return rung == 0 || (rung == steps_of(puzzle_) && puzzle_.changes.empty());
  }

  [[nodiscard]] std::string row(std::size_t rung) const {
    std::string text;
    std::vector<std::string> beside;
    if (is_given(rung)) {
      const Word word = rung == 0 ? from_ : parsed(puzzle_.to);
      text = boxes(word, [](Letter) { return true; });
      // Such as c, a_e and p.
      if (has_sound(word.folded()) && join(word.tiles(), "") != word.spelling())
        beside.push_back(formatted("<b>{}</b>", escape::xml(word.spelling())));
    } else if (rung < puzzle_.rungs.size()) {
      text = boxes(parsed(puzzle_.rungs[rung]), [](Letter letter) { return !is_wildcard(letter); });
    } else if (hides_lengths_) {
      text = R"(<div class="blank"></div>)";
    } else {
      const Word word = rung < puzzle_.solution.size() ? parsed(puzzle_.solution[rung]) : from_;
      text = boxes(word, [](Letter) { return false; });
    }
    if (rung > 0 && rung <= puzzle_.changes.size())
      beside.push_back(formatted("<b>{}.</b>", escape::xml(puzzle_.changes[rung - 1])));
    if (rung < puzzle_.clues.size() && (is_given(rung) || puzzle_.scrambled.empty()))
      beside.push_back(escape::xml(puzzle_.clues[rung]));
    if (!beside.empty()) text += formatted(R"(<p dir="auto">{}</p>)", join(beside, "<br>"));
    return formatted("<div class=\"row\">{}</div>\n", text);
  }

  [[nodiscard]] std::string jumble() const {
    std::string items;
    for (const std::string& word : puzzle_.scrambled) {
      for (std::size_t rung = 0; rung < std::min(puzzle_.solution.size(), puzzle_.clues.size());
           ++rung) {
        if (parsed(puzzle_.solution[rung]) != parsed(word)) continue;
        items += formatted("<li dir=\"auto\">{}</li>\n", escape::xml(puzzle_.clues[rung]));
      }
    }
    return items.empty() ? "" : formatted("<ul class=\"jumble\">\n{}</ul>\n", items);
  }

  [[nodiscard]] std::string bank() const {
    Ladder words;
    for (std::size_t rung = 0; rung < puzzle_.solution.size(); ++rung) {
      if (!is_given(rung)) words.push_back(puzzle_.solution[rung]);
    }
    if (words.empty()) return {};
    const Ladder in_order = words;
    std::ranges::sort(words);
    if (words == in_order) std::ranges::rotate(words, words.begin() + 1);
    for (std::string& word : words) word = escape::xml(word);
    return formatted("<p class=\"bank\"><bdi>{}</bdi></p>\n", join(words, "</bdi> <bdi>"));
  }

  const Puzzle& puzzle_;
  std::unique_ptr<const LetterRules> rules_;
  Word from_;
  bool hides_lengths_;
};

// To be read aloud.
std::string script_of(const Puzzle& puzzle) {
  const auto rules = rules_of(puzzle);
  std::string script = formatted("Start with {}.", escape::xml(puzzle.from));
  for (std::size_t rung = 1; rung < puzzle.solution.size(); ++rung) {
    const Change change = moves_of(puzzle).change({puzzle.solution[rung - 1], rules.get()},
                                                  {puzzle.solution[rung], rules.get()});
    script +=
        formatted("<br>\n{}: {}.", escape::xml(change.aloud), escape::xml(puzzle.solution[rung]));
  }
  return script;
}

std::string key_line(const Puzzle& puzzle, bool in_english) {
  if (!puzzle.changes.empty()) return formatted("<li>{}</li>\n", script_of(puzzle));
  std::vector<std::string> words;
  words.reserve(puzzle.solution.size());
  for (const std::string& word : puzzle.solution) words.push_back(escape::xml(word));
  const bool is_the_answer = puzzle.count.empty() || puzzle.count == "0" || puzzle.count == "1" ||
                             !puzzle.clues.empty() || !puzzle.rungs.empty() || puzzle.steps != 0 ||
                             steps_of(puzzle) != puzzle.par;
  std::string others = is_the_answer
                           ? ""
                           : formatted(" <small>({}{})</small>", in_english ? "one of " : "1 / ",
                                       escape::xml(puzzle.count));
  if (in_english && puzzle.steps != 0 && puzzle.clues.empty() && puzzle.rungs.empty())
    others = " <small>(other words may fit too)</small>";
  return formatted("<li><bdi>{}</bdi>{}</li>\n", join(words, "</bdi> → <bdi>"), others);
}

}  // namespace

void write_worksheet(const std::vector<Puzzle>& puzzles, const SheetOptions& options,
                     const TextSink& sink) {
  for (std::size_t i = 0; i < puzzles.size(); ++i) refuse_bad_step(puzzles[i], i + 1);
  const auto text_or = [](const std::string& given, std::string_view otherwise) {
    return escape::xml(given.empty() ? otherwise : given);
  };
  const bool in_english = options.instructions.empty();
  const std::string title = text_or(options.title, "Word ladders");
  sink(formatted(R"(<!doctype html>
<html{}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body dir="auto">
<header><h1>{}</h1><p class="name">{}</p></header>
)",
                 in_english ? R"( lang="en")" : "", title, sheet_style, title,
                 text_or(options.name_label, "Name")));
  if (!puzzles.empty()) {
    sink(formatted("<p class=\"how\" dir=\"auto\">{}</p>\n",
                   text_or(options.instructions, instructions(puzzles, options.word_bank))));
  }
  sink("<div class=\"puzzles\">\n");
  for (std::size_t i = 0; i < puzzles.size(); ++i)
    sink(Grid(puzzles[i]).html(i + 1, options, moves_of(puzzles[0]).instruction()));
  sink(formatted("</div>\n<section class=\"key\">\n<h2>{}</h2>\n<ol>\n",
                 text_or(options.key_label, "Answer key")));
  for (const Puzzle& puzzle : puzzles) sink(key_line(puzzle, in_english));
  sink("</ol>\n</section>\n</body>\n</html>\n");
}

}  // namespace wordladder::detail
