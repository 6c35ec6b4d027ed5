#include "show.hpp"

#include <algorithm>
#include <utility>

namespace wordladder::cli {
namespace {

// The word at `index`, with its new letters standing out.
std::string rung(const Console& console, const Ladder& ladder, std::size_t index) {
  if (index == 0 || !console.is_terminal()) return escape::terminal(ladder[index]);
  std::vector<std::string> parts = letters(ladder[index]);
  for (std::string& part : parts) part = escape::terminal(part);
  for (const std::size_t position : changed_letters(ladder[index - 1], ladder[index])) {
    parts[position] = console.styled("1;4;36", parts[position]);
  }
  std::string text;
  for (const std::string& part : parts) text += part;
  return text;
}

std::string_view remark_on(const Dictionary& dictionary, const std::string& word) {
  if (dictionary.is_common(word)) return "";
  return dictionary.contains(word) ? "(uncommon)" : "(not in the list)";
}

}  // namespace

void show_solution(Console& console, const Dictionary& dictionary, const Solution& solution) {
  if (!solution) {
    console << explain(dictionary, solution) << "\n";
    return;
  }
  for (std::size_t index = 0; index < solution.length(); ++index) {
    const std::string_view remark = remark_on(dictionary, solution.ladder[index]);
    console << rung(console, solution.ladder, index);
    console << (remark.empty() ? "" : "  " + console.styled("2", remark)) << "\n";
  }
  console << counted(solution.length() - 1, "step") << " (length " << solution.length() << ")";
  if (solution.cost) console << ", cost " << *solution.cost;
  console << "\n";
}

void show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                  std::optional<std::uint64_t> limit) {
  // Each ladder shares most of its words with the one before, so each rung keeps its text.
  Ladder previous;
  std::vector<std::string> cells;
  bool any_uncommon = false;
  for (std::uint64_t shown = 0; shown != limit; ++shown) {
    const Ladder* const next = ladders.next();
    if (next == nullptr) break;
    const Ladder& ladder = *next;
    previous.resize(ladder.size());
    cells.resize(ladder.size());
    bool follows_change = false;
    for (std::size_t index = 0; index < ladder.size(); ++index) {
      const bool changed = previous[index] != ladder[index];
      if (std::exchange(follows_change, changed && console.is_terminal()) || changed) {
        previous[index] = ladder[index];
        const bool uncommon = remark_on(dictionary, ladder[index]) == "(uncommon)";
        any_uncommon = any_uncommon || uncommon;
        cells[index] =
            (index == 0 ? "" : " → ") + rung(console, ladder, index) + (uncommon ? "*" : "");
      }
      console << cells[index];
    }
    console.end_row();
  }
  if (any_uncommon) console << "* uncommon\n";
}

void show_ladder_line(Console& console, const Ladder& ladder) {
  for (std::size_t index = 0; index < ladder.size(); ++index) {
    console << (index == 0 ? "" : " → ") << rung(console, ladder, index);
  }
  console << "\n";
}

void show_trace(Console& console, const Trace& trace) {
  constexpr std::size_t most_shown = 8;
  if (trace.levels.empty()) return;
  console << console.styled("1", "side      level  visited  frontier") << "\n";
  for (const TraceLevel& level : trace.levels) {
    console << formatted("{:8}{:7}{:9} ", name(level.side), level.level, level.visited);
    for (std::size_t i = 0; i < std::min(most_shown, level.frontier.size()); ++i) {
      console << " " << escape::terminal(level.frontier[i]);
    }
    if (level.frontier.size() > most_shown)
      console << " and " << level.frontier.size() - most_shown << " more";
    console << "\n";
  }
  console << "The search visited " << counted(trace.visited, "word") << ".\n\n";
}

}  // namespace wordladder::cli
