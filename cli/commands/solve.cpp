#include <algorithm>
#include <wordladder/searcher.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

bool wants_dot(const Arguments& arguments) {
  const std::string format = arguments.text("--format", "text");
  if (format != "text" && format != "dot") {
    throw UsageError("unknown --format " + quote(format) + "; choose text or dot");
  }
  return format == "dot";
}

void check_combinations(const Arguments& arguments) {
  arguments.forbid_together("--cost", {"--algorithm", "--trace", "--count", "--all", "--offset",
                                       "--limit", "--sample", "--seed", "--format"});
  arguments.forbid_together("--all", {"--sample"});
  arguments.forbid_together("--format", {"--json"});
  if (wants_dot(arguments))
    arguments.forbid_together("--format", {"--trace", "--count", "--all", "--sample"});
  arguments.require_with("--offset", "--all");
  arguments.require_with("--limit", "--all");
  arguments.require_with("--seed", "--sample");
}

Status report_cheapest(const Arguments& arguments, Console& console, Searcher& searcher,
                       const CheapestOptions& options) {
  const Solution solution =
      searcher.cheapest(arguments.operands()[0], arguments.operands()[1], options);
  note_unlisted_start(console, searcher.dictionary(), solution);
  if (arguments.has("--json")) {
    console.print_json(describe_cheapest(solution));
  } else {
    show_solution(console, searcher.dictionary(), solution);
  }
  return status_of(solution);
}

// Where the shortest ladder passes through an uncommon word, the shortest that does not. Failing
// that, where it passes through an offensive word, the shortest that does not.
void show_better_words(Console& console, const Dictionary& dictionary, const Solution& best) {
  const auto offer = [&](const std::vector<std::string>& unwanted, Only only,
                         std::string_view manner) {
    const auto is_end = [&](const std::string& word) {
      return word == best.from || word == best.to;
    };
    if (std::ranges::all_of(unwanted, is_end)) return true;
    DictionaryOptions options = dictionary.options();
    options.only = only;
    const Solution other =
        Searcher(dictionary.with(options)).solve(best.from, best.to, {.allow_unlisted_end = true});
    if (!other) {
      console << "There is no ladder " << manner << ".\n";
      return false;
    }
    console << "The shortest " << manner << " has " << counted(other.length() - 1, "step") << ":\n";
    show_ladder_line(console, dictionary, other.ladder);
    return true;
  };
  if (!offer(best.uncommon, Only::common, "in common words"))
    offer(best.offensive, Only::clean, "without an offensive word");
}

void report_shortest(const Arguments& arguments, Console& console, const Dictionary& dictionary,
                     const ShortestLadders& ladders) {
  const bool counts = arguments.has("--count") || arguments.has("--all");
  const bool lists = arguments.has("--all") || arguments.has("--sample");
  const std::optional<std::uint64_t> limit = arguments.number("--limit");
  LadderRange range;
  if (arguments.has("--all")) range = ladders.all(arguments.text("--offset", "0"));
  if (const auto draws = arguments.number("--sample")) {
    range = ladders.sample(*draws, arguments.number("--seed").value_or(0));
  }

  const Solution& best = ladders.best();
  if (arguments.has("--json")) {
    Plain fields = describe(best);
    if (counts) fields.set("count", ladders.count());
    if (lists) fields.set("ladders", describe(std::move(range), limit));
    console.print_json(fields);
    return;
  }
  if (best.trace) show_trace(console, dictionary, *best.trace);
  if (!lists || !best) show_solution(console, dictionary, best);
  if (best && counts) {
    const std::string count = ladders.count();
    console << count << (count == "1" ? " shortest ladder" : " shortest ladders");
    console << (lists ? " of " + counted(best.length() - 1, "step") : "") << "\n";
  }
  show_ladders(console, dictionary, range, limit);
  if (!lists) show_better_words(console, dictionary, best);
}

Status run_solve(const Arguments& arguments, Console& console) {
  check_combinations(arguments);
  const auto cheapest = arguments.options<CheapestOptions>(console);
  const auto options = arguments.options<SearchOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console);
  const std::string& from = arguments.operands()[0];
  Searcher searcher(dictionary, console.progress());
  if (arguments.has("--cost")) return report_cheapest(arguments, console, searcher, cheapest);

  const ShortestLadders ladders = searcher.shortest_ladders(from, arguments.operands()[1], options);
  note_unlisted_start(console, dictionary, ladders.best());
  if (wants_dot(arguments)) {
    console.stream([&](const TextSink& sink) { ladders.write_dot(sink); });
    if (!ladders.best()) console.note(explain(dictionary, ladders.best(), as_flag));
  } else {
    report_shortest(arguments, console, dictionary, ladders);
  }
  return status_of(ladders.best());
}

}  // namespace

Command solve_command() {
  return {"solve",
          "FROM TO",
          2,
          2,
          "Find a shortest ladder between two words",
          together({{json_option},
                    options_in<SearchOptions>(),
                    {{"count", "", "Count the shortest ladders"},
                     {"all", "", "List every shortest ladder"},
                     {"offset", "K", "With --all, skip the first K"},
                     {"limit", "N", "With --all, stop after N"},
                     {"sample", "N", "Draw N shortest ladders at random"},
                     {"seed", "S", "The seed for --sample (default: 0)"},
                     {"format", "NAME", "dot draws all shortest ladders for Graphviz", "text dot"}},
                    options_in<CheapestOptions>()}),
          true,
          {"wordladder solve cold warm", "wordladder solve head tail --all --limit 5",
           "wordladder solve cat tiger --moves substitute,insert-delete",
           "wordladder solve pin bat --words my-list.txt --json"},
          run_solve};
}

}  // namespace wordladder::cli
