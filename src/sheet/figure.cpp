#include "sheet/figure.hpp"

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "english/phonics.hpp"
#include "pack/keys.hpp"
#include "pack/styles.hpp"
#include "search/rungs.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

std::size_t steps_of(const Puzzle& puzzle) {
  return puzzle.solution.empty() ? puzzle.par : puzzle.solution.size() - 1;
}

class Drawing {
 public:
  Drawing(const Puzzle& puzzle, std::size_t number, const SheetOptions& options)
      : puzzle_(puzzle),
        number_(number),
        options_(options),
        in_english_(options.rules.empty()),
        rules_(rules_of(puzzle)),
        moves_(moves_of(puzzle)),
        from_(puzzle.from, rules_.get()),
        // Boxes would give away the length of each word.
        hides_lengths_(moves_.changes_length() && puzzle.rungs.empty() && puzzle.changes.empty() &&
                       !is_by_sound(puzzle.letters)) {}

  Figure figure(const std::string& usual_moves) && {
    refuse_if_unsolvable();
    std::size_t letters = std::max(from_.size(), parsed(puzzle_.to).size());
    for (const std::string& word : puzzle_.solution)
      letters = std::max(letters, parsed(word).size());
    figure_.outline.across = static_cast<Length>(std::max<std::size_t>(letters, 1));
    add_heading(usual_moves);
    for (std::size_t rung = 0; rung <= steps_of(puzzle_); ++rung) add_row(rung);
    if (!puzzle_.clues.empty()) add_jumble();
    if (options_.word_bank || (puzzle_.clues.empty() && !puzzle_.scrambled.empty())) add_bank();
    figure_.html = formatted("<section class=\"puzzle{}\" style=\"--_across:{}\">\n{}</section>\n",
                             is_by_sound(puzzle_.letters) ? " sounds" : "", letters, figure_.html);
    if (puzzle_.changes.empty())
      add_answer();
    else
      add_script();
    return std::move(figure_);
  }

 private:
  [[nodiscard]] Word parsed(std::string_view word) const { return {word, rules_.get()}; }

  [[noreturn]] void refuse(const std::string& cause) const {
    throw Error(ErrorCode::malformed,
                formatted("puzzle {} cannot go on a sheet: {}", number_, cause));
  }

  // Whether each word is listed is the setter's affair, but no list can make such a puzzle right.
  void refuse_if_unsolvable() const {
    const Ladder& words = puzzle_.solution;
    for (std::size_t rung = 1; rung < words.size(); ++rung) {
      const Word before = parsed(words[rung - 1]);
      const Word word = parsed(words[rung]);
      if (moves_.is_step(before, word)) continue;
      refuse(formatted("{} to {} {}", quote(before.spelling()), quote(word.spelling()),
                       moves_.fault(before, word)));
    }
    for (std::size_t rung = 0; rung < std::min(words.size(), puzzle_.clues.size()); ++rung) {
      if (has_clues(style_of(puzzle_)) && is_blank_clue(puzzle_.clues[rung]))
        refuse(formatted("{} has no clue", quote(words[rung])));
    }
  }

  void add_heading(const std::string& usual_moves) {
    std::vector<std::string> parts;
    if (in_english_) parts.push_back(counted(steps_of(puzzle_), "step"));
    const std::string allowed = moves_.instruction();
    if (in_english_ && allowed != usual_moves && puzzle_.changes.empty())
      parts.push_back("here, " + allowed);
    const std::string date = puzzle_.date.empty() || parts.empty() ? "" : " · ";
    const std::string details = join(parts, " · ") + date;
    figure_.outline.heading =
        prose_of(formatted("{}. {}\n{}{}", number_, puzzle_.theme, details, puzzle_.date));
    const auto tagged = [](std::string_view tag, const std::string& text) {
      return text.empty() ? "" : formatted("<{0}>{1}</{0}>", tag, escape::xml(text));
    };
    figure_.html += formatted("<h3><b>{}.</b> {} <small>{}{}</small></h3>\n", number_,
                              tagged("bdi", puzzle_.theme), details, tagged("time", puzzle_.date));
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

  void add_row(std::size_t rung) {
    std::string html;
    std::string stressed;
    if (is_given(rung)) {
      const Word word = rung == 0 ? from_ : parsed(puzzle_.to);
      html = boxes(word, [](Letter) { return true; });
      // Such as c, a_e and p.
      if (has_sound(word.folded()) && join(word.tiles(), "") != word.spelling())
        stressed = word.spelling();
    } else if (rung < puzzle_.rungs.size()) {
      html = boxes(parsed(puzzle_.rungs[rung]), [](Letter letter) { return !is_wildcard(letter); });
    } else if (hides_lengths_) {
      html = R"(<div class="blank"></div>)";
    } else {
      const Word word = rung < puzzle_.solution.size() ? parsed(puzzle_.solution[rung]) : from_;
      html = boxes(word, [](Letter) { return false; });
    }
    if (rung > 0 && rung <= puzzle_.changes.size()) stressed = puzzle_.changes[rung - 1] + ".";
    const bool has_clue = rung < puzzle_.clues.size() && !is_blank_clue(puzzle_.clues[rung]) &&
                          (is_given(rung) || puzzle_.scrambled.empty());
    const std::string clue = has_clue ? puzzle_.clues[rung] : "";
    std::vector<std::string> beside;
    if (!stressed.empty()) beside.push_back(formatted("<b>{}</b>", escape::xml(stressed)));
    if (has_clue) beside.push_back(escape::xml(clue));
    if (!beside.empty()) html += formatted(R"(<p dir="auto">{}</p>)", join(beside, "<br>"));
    figure_.html += formatted("<div class=\"row\">{}</div>\n", html);
    Prose& prose = figure_.outline.beside.emplace_back(prose_of(stressed));
    for (Length& width : prose) width += width / 6;  // It is bold.
    std::ranges::copy(prose_of(clue), std::back_inserter(prose));
  }

  void add_jumble() {
    std::string items;
    for (const std::string& word : puzzle_.scrambled) {
      for (std::size_t rung = 0; rung < std::min(puzzle_.solution.size(), puzzle_.clues.size());
           ++rung) {
        if (parsed(puzzle_.solution[rung]) != parsed(word)) continue;
        items += formatted("<li dir=\"auto\">{}</li>\n", escape::xml(puzzle_.clues[rung]));
        figure_.outline.jumble.push_back(prose_of(puzzle_.clues[rung]));
      }
    }
    if (!items.empty()) figure_.html += formatted("<ul class=\"jumble\">\n{}</ul>\n", items);
  }

  static std::string isolated(Ladder words, std::string_view separator) {
    for (std::string& word : words) word = formatted("<bdi>{}</bdi>", escape::xml(word));
    return join(words, separator);
  }

  void add_bank() {
    Ladder words;
    for (std::size_t rung = 0; rung < puzzle_.solution.size(); ++rung) {
      if (!is_given(rung)) words.push_back(puzzle_.solution[rung]);
    }
    if (words.empty()) return;
    const Ladder in_order = words;
    std::ranges::sort(words);
    if (words == in_order) std::ranges::rotate(words, words.begin() + 1);
    figure_.html += formatted("<p class=\"bank\">{}</p>\n", isolated(words, " "));
    figure_.outline.bank = prose_of(join(words, " "));
  }

  // To be read aloud.
  void add_script() {
    std::vector<std::string> lines{formatted("Start with {}.", puzzle_.from)};
    for (std::size_t rung = 1; rung < puzzle_.solution.size(); ++rung) {
      const std::string& word = puzzle_.solution[rung];
      const Change change = moves_.change(parsed(puzzle_.solution[rung - 1]), parsed(word));
      lines.push_back(formatted("{}: {}.", change.aloud, word));
    }
    figure_.answer = prose_of(join(lines, "\n"));
    for (std::string& line : lines) line = escape::xml(line);
    figure_.answer_html = join(lines, "<br>\n");
  }

  void add_answer() {
    const bool is_guided = !puzzle_.clues.empty() || !puzzle_.rungs.empty();
    const std::string& count = puzzle_.count;
    std::string others;
    if (!is_guided && puzzle_.steps != 0) {
      others = in_english_ ? "(other words may fit too)" : "";
    } else if (!is_guided && !count.empty() && count != "0" && count != "1" &&
               steps_of(puzzle_) == puzzle_.par) {
      others = formatted("({}{})", in_english_ ? "one of " : "1 / ", count);
    }
    figure_.answer = prose_of(formatted("{} {}", join(puzzle_.solution, " → "), others));
    figure_.answer_html = isolated(puzzle_.solution, " → ");
    if (!others.empty())
      figure_.answer_html += formatted(" <small>{}</small>", escape::xml(others));
  }

  const Puzzle& puzzle_;
  std::size_t number_;
  const SheetOptions& options_;
  bool in_english_;
  std::unique_ptr<const LetterRules> rules_;
  MoveSet moves_;
  Word from_;
  bool hides_lengths_;
  Figure figure_{};
};

}  // namespace

MoveSet moves_of(const Puzzle& puzzle) {
  return MoveSet(puzzle.moves, is_by_sound(puzzle.letters));
}

std::unique_ptr<const LetterRules> rules_of(const Puzzle& puzzle) {
  return letter_rules(puzzle.letters, own_sounds(puzzle));
}

Figure draw(const Puzzle& puzzle, std::size_t number, const SheetOptions& options,
            const std::string& usual_moves) {
  return Drawing(puzzle, number, options).figure(usual_moves);
}

}  // namespace wordladder::detail
