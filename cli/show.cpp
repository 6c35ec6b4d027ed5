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

template <class Visit>
std::uint64_t take(LadderRange& ladders, std::optional<std::uint64_t> limit, const Visit& visit) {
  std::uint64_t taken = 0;
  for (const Ladder* ladder = nullptr; taken != limit && (ladder = ladders.next()) != nullptr;
       ++taken) {
    visit(*ladder);
  }
  return taken;
}

}  // namespace

void write_solution(JsonWriter& json, const Solution& solution) {
  json.field("from", solution.from).field("to", solution.to);
  json.field("length", solution.length()).field("steps", solution.steps());
  json.field("ladder", solution.ladder);
  if (solution.reason) json.field("reason", name(*solution.reason));
  if (!solution.trace) return;
  json.key("trace").begin_array();
  for (const TraceLevel& level : solution.trace->levels) {
    json.begin_object().field("side", name(level.side)).field("level", level.level);
    json.field("frontier", level.frontier).end_object();
  }
  json.end_array().field("visited", solution.trace->visited);
}

void write_ladders(JsonWriter& json, LadderRange& ladders, std::optional<std::uint64_t> limit) {
  json.key("ladders").begin_array();
  take(ladders, limit, [&](const Ladder& ladder) { json.value(ladder); });
  json.end_array();
}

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

std::uint64_t show_ladders(Console& console, const Dictionary& dictionary, LadderRange& ladders,
                           std::optional<std::uint64_t> limit) {
  // Each ladder shares most of its words with the one before, so each rung keeps its text.
  Ladder previous;
  std::vector<std::string> cells;
  bool any_uncommon = false;
  const std::uint64_t shown = take(ladders, limit, [&](const Ladder& ladder) {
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
  });
  if (any_uncommon) console << "* uncommon\n";
  return shown;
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
