#include "show.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "arguments.hpp"
#include "text/letter_rules.hpp"

namespace wordladder::cli {
namespace {

// The word at `index`, with its new letters standing out.
std::string rung(const Console& console, const Dictionary& dictionary, const Ladder& ladder,
                 std::size_t index, bool must_mark = false) {
  if (index == 0 || !(must_mark || console.is_terminal())) return escape::terminal(ladder[index]);
  const std::vector<std::size_t> changed =
      dictionary.changed_letters(ladder[index - 1], ladder[index]);
  const std::vector<std::string> tiles = dictionary.letters(ladder[index]);
  const auto mark = [&](const std::string& shown) {
    return must_mark && !console.has_colour() ? "[" + shown + "]" : console.styled("1;4;36", shown);
  };
  std::string text;
  if (is_by_sound(dictionary.options().letters)) {
    std::vector<std::string> shown = tiles;
    for (std::string& tile : shown) tile = escape::terminal(tile);
    for (const std::size_t at : changed) shown[at] = mark(shown[at]);
    if (join(tiles, "") == ladder[index]) return join(shown, "");
    return formatted("{} ({})", escape::terminal(ladder[index]), join(shown, "-"));
  }
  std::string_view rest = ladder[index];
  for (std::size_t tile = 0; tile < tiles.size() && !rest.empty();) {
    // A letter such as œ may be played as several, and stands out if any of them does.
    const std::string part = rest.starts_with(tiles[tile]) ? tiles[tile] : letters(rest).front();
    const std::size_t next = tile + (part == tiles[tile] ? 1 : dictionary.letters(part).size());
    const bool is_new =
        std::ranges::any_of(changed, [&](std::size_t at) { return at >= tile && at < next; });
    const std::string shown = escape::terminal(part);
    text += is_new ? mark(shown) : shown;
    rest.remove_prefix(part.size());
    tile = next;
  }
  return text;
}

// How a word's grade is told: by name beside a word on its own line, and by a sign in a row.
struct Remark {
  std::string_view name;
  std::string_view sign;
};

constexpr Remark uncommon{"uncommon", "*"};
constexpr Remark offensive{"offensive", "!"};

Remark remark_on(const Dictionary& dictionary, const std::string& word) {
  if (dictionary.is_common(word)) return {};
  if (dictionary.is_offensive(word)) return offensive;
  return dictionary.rarity(word) ? uncommon : Remark{"not in the list", ""};
}

std::string beside(const Console& console, Remark remark) {
  return remark.name.empty() ? "" : "  " + console.styled("2", formatted("({})", remark.name));
}

// Shows ladders one a line, and then what their signs mean.
class Rows {
 public:
  Rows(Console& console, const Dictionary& dictionary)
      : console_(console), dictionary_(dictionary) {}

  // Each ladder shares most of its words with the one before, so each rung keeps its text.
  void show(const Ladder& ladder) {
    previous_.resize(ladder.size());
    cells_.resize(ladder.size());
    bool follows_change = false;
    for (std::size_t index = 0; index < ladder.size(); ++index) {
      const bool changed = previous_[index] != ladder[index];
      if (std::exchange(follows_change, changed && console_.is_terminal()) || changed) {
        previous_[index] = ladder[index];
        const std::string_view sign = remark_on(dictionary_, ladder[index]).sign;
        signs_.insert(sign);
        cells_[index] =
            (index == 0 ? "" : " → ") + rung(console_, dictionary_, ladder, index).append(sign);
      }
      console_ << cells_[index];
    }
    console_.end_row();
  }

  void show_legend() {
    for (const auto [name, sign] : {uncommon, offensive}) {
      if (signs_.contains(sign)) console_ << sign << " " << name << "\n";
    }
  }

 private:
  Console& console_;
  const Dictionary& dictionary_;
  Ladder previous_;
  std::vector<std::string> cells_;
  std::set<std::string_view> signs_;
};

}  // namespace

void note_if_unlisted(Console& console, const Dictionary& dictionary, std::string_view word) {
  if (const std::string note = explain_word(dictionary, word); !note.empty()) console.note(note);
}

void note_unlisted_start(Console& console, const Dictionary& dictionary, const Solution& solution) {
  if (solution) note_if_unlisted(console, dictionary, solution.from);
}

std::string as_cell(const Console& console, const Dictionary& dictionary, const std::string& word) {
  const bool is_marked = console.is_terminal() && dictionary.is_offensive(word);
  return is_marked ? word + std::string(offensive.sign) : word;
}

void show_words(Console& console, const Dictionary& dictionary,
                const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    const bool is_marked = console.is_terminal() || dictionary.is_offensive(word);
    console << escape::terminal(word)
            << (is_marked ? beside(console, remark_on(dictionary, word)) : "") << "\n";
  }
}

void show_solution(Console& console, const Dictionary& dictionary, const Solution& solution) {
  if (!solution) {
    console << explain(dictionary, solution, as_flag) << "\n";
    return;
  }
  for (std::size_t index = 0; index < solution.length(); ++index) {
    console << rung(console, dictionary, solution.ladder, index)
            << beside(console, remark_on(dictionary, solution.ladder[index])) << "\n";
  }
  console << counted(solution.length() - 1, "step") << " (length " << solution.length() << ")";
  if (solution.cost) console << ", cost " << *solution.cost;
  console << "\n";
}

void show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                  std::optional<std::uint64_t> limit) {
  Rows rows(console, dictionary);
  const ProgressCallback progress = console.progress();
  try {
    for (std::uint64_t shown = 0; shown != limit && !console.is_closed(); ++shown) {
      const Ladder* const ladder = ladders.next(progress);
      if (ladder == nullptr) break;
      rows.show(*ladder);
    }
  } catch (const Error&) {
    rows.show_legend();
    throw;
  }
  rows.show_legend();
}

void show_ladder_line(Console& console, const Dictionary& dictionary, const Ladder& ladder) {
  Rows rows(console, dictionary);
  rows.show(ladder);
  rows.show_legend();
}

void show_played(Console& console, const Dictionary& dictionary, const Ladder& ladder) {
  constexpr std::size_t most_shown = 12;
  const std::size_t first = ladder.size() - std::min(ladder.size(), most_shown);
  if (first > 0) console << "… → ";
  for (std::size_t index = first; index < ladder.size(); ++index)
    console << (index == first ? "" : " → ") << rung(console, dictionary, ladder, index, true);
  console << "\n";
}

void show_trace(Console& console, const Dictionary& dictionary, const Trace& trace) {
  constexpr std::size_t most_shown = 8;
  if (trace.levels.empty()) return;
  console << console.styled("1", "side      level  visited  frontier") << "\n";
  for (const TraceLevel& level : trace.levels) {
    console << formatted("{:8}{:7}{:9} ", name(level.side), level.level, level.visited);
    std::size_t shown = 0;
    for (const std::string& word : level.frontier) {
      if (level.level > 0 && !dictionary.may_volunteer(word)) continue;
      console << " " << escape::terminal(word);
      if (++shown == most_shown) break;
    }
    if (const std::size_t rest = level.frontier.size() - shown; rest > 0)
      console << " " << (shown == 0 ? counted(rest, "word") : formatted("and {} more", rest));
    console << "\n";
  }
  console << "The search visited " << counted(trace.visited, "word") << ".\n\n";
}

}  // namespace wordladder::cli
