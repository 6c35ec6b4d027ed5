#include "sheet/book.hpp"

#include <algorithm>
#include <wordladder/error.hpp>
#include <wordladder/text.hpp>

#include "sheet/figure.hpp"
#include "sheet/style_sheet.hpp"
#include "text/advice.hpp"

namespace wordladder::detail {
namespace {

std::string english_rules(const std::vector<Puzzle>& puzzles, bool word_bank) {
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
  if (rules && rules->played_as(U"ß").size() == 2) text += " The letter ß counts as ss.";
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

std::string text_or(const std::string& given, std::string_view otherwise) {
  return given.empty() ? std::string(otherwise) : given;
}

// What stands above the puzzles on a section's first page. Its sizes agree with the style sheet.
class Headings {
 public:
  explicit Headings(const Paper& paper) : paper_(paper) {}

  [[nodiscard]] const std::string& html() const { return html_; }
  [[nodiscard]] Room room() const {
    return {paper_.width(), paper_.height() - height_, paper_.height()};
  }

  void add_title(const std::string& title, const std::string& name_label) {
    constexpr Length line_for_a_name = 80 * mm;
    const Prose words = prose_of(title);
    constexpr Length font = 780;  // With room for bold.
    html_ += formatted("<header><h1>{}</h1>", escape::xml(title));
    height_ += height_of(words, font, paper_.width()) + 3 * mm;
    if (!name_label.empty()) {
      html_ += formatted("<p class=\"name\">{}</p>", escape::xml(name_label));
      const bool is_beside = height_of(words, font, paper_.width() - line_for_a_name) < 2 * font;
      height_ += is_beside ? 0 : 10 * mm;
    }
    html_ += "</header>\n";
  }
  void add_heading(const std::string& text) { add("h2", "", text, 610); }
  void add_paragraph(const std::string& text) { add("p", R"( class="how")", text, 370); }

 private:
  void add(std::string_view tag, std::string_view kind, const std::string& text, Length font) {
    if (text.empty()) return;
    html_ += formatted("<{0}{1} dir=\"auto\">{2}</{0}>\n", tag, kind, escape::xml(text));
    height_ += height_of(prose_of(text), font, paper_.width()) + 3 * mm;
  }

  const Paper& paper_;
  std::string html_;
  Length height_ = 0;
};

// It holds the whole text, so that nothing is written of a book that is refused.
class Book {
 public:
  explicit Book(const SheetOptions& options)
      : options_(options), paper_(options.paper), title_(text_or(options.title, "Word ladders")) {
    if (options.no_name && !options.name_label.empty()) {
      throw Error(ErrorCode::bad_argument,
                  formatted("{} cannot be used with {}", option("no_name"), option("name_label")));
    }
  }

  void add(const Section& section) {
    if (section.puzzles.empty()) return;
    const Headings headings = headings_of(section);
    const std::string usual_moves = moves_of(section.puzzles[0]).instruction();
    std::vector<std::string> drawn;
    std::vector<Outline> outlines;
    for (const Puzzle& puzzle : section.puzzles) {
      Figure figure = draw(puzzle, answers_.size() + 1, options_, usual_moves);
      drawn.push_back(std::move(figure.html));
      outlines.push_back(std::move(figure.outline));
      answers_.push_back(std::move(figure.answer));
      answers_html_.push_back(formatted("<li>{}</li>\n", figure.answer_html));
    }
    std::size_t first = 0;
    for (const Page& page : pages(outlines, headings.room())) {
      body_ += formatted(R"(<div class="page">{}<div class="puzzles" )"
                         R"(style="--_cell:{};--_box:{};--_rung:{};--_font:{}">)"
                         "\n{}</div></div>\n",
                         first == 0 ? headings.html() : "", css_of(page.width - 5),
                         css_of(page.box_width), css_of(page.box_height), css_of(page.font),
                         join(std::span(drawn).subspan(first, page.count), ""));
      first += page.count;
    }
  }

  void write(const TextSink& sink) const {
    sink(formatted(R"(<!doctype html>
<html{}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
  @page {{ {} }}
  :root {{ --_width: {}; --_height: {}; }}{}</style>
</head>
<body dir="auto">
)",
                   options_.rules.empty() ? R"( lang="en")" : "", escape::xml(title_), paper_.css(),
                   css_of(paper_.width()), css_of(paper_.height()), sheet_style));
    sink(body_);
    write_key(sink);
    sink("</body>\n</html>\n");
  }

 private:
  // The rules are given again only where they change.
  Headings headings_of(const Section& section) {
    Headings headings(paper_);
    const std::string rules =
        text_or(options_.rules, english_rules(section.puzzles, options_.word_bank));
    if (body_.empty())
      headings.add_title(title_, options_.no_name ? "" : text_or(options_.name_label, "Name"));
    headings.add_heading(section.title);
    if (std::exchange(last_rules_, rules) != rules) headings.add_paragraph(rules);
    if (body_.empty()) headings.add_paragraph(options_.instructions);
    return headings;
  }

  [[nodiscard]] std::vector<Page> pages(std::span<const Outline> puzzles, const Room& room) const {
    if (options_.per_page == 0) return pages_for(puzzles, room);
    if (auto found = pages_of(options_.per_page, puzzles, room)) return *std::move(found);
    throw Error(ErrorCode::bad_argument,
                formatted("{} of these puzzles do not fit on a page", options_.per_page) +
                    advice({"lower " + option("per_page"), "give a larger " + option("paper")}));
  }

  void write_key(const TextSink& sink) const {
    Headings heading(paper_);
    heading.add_heading(text_or(options_.key_label, "Answer key"));
    const KeyPages key = key_pages_for(answers_, heading.room());
    std::size_t first = 0;
    for (const std::size_t count : key.counts) {
      sink(formatted(R"(<div class="page key">{}<ol start="{}" style="font-size:{};columns:{}">)"
                     "\n{}</ol></div>\n",
                     first == 0 ? heading.html() : "", first + 1, css_of(key.font), key.columns,
                     join(std::span(answers_html_).subspan(first, count), "")));
      first += count;
    }
  }

  const SheetOptions& options_;
  Paper paper_;
  std::string title_;
  std::string last_rules_;
  std::string body_;
  std::vector<Prose> answers_;
  std::vector<std::string> answers_html_;
};

}  // namespace

void write_sheet(const std::vector<Section>& sections, const SheetOptions& options,
                 const TextSink& sink) {
  Book book(options);
  for (const Section& section : sections) book.add(section);
  book.write(sink);
}

}  // namespace wordladder::detail
