#include <algorithm>
#include <wordladder/analysis.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

struct Report {
  std::vector<std::pair<std::string, std::uint64_t>> figures;
  std::optional<Ladder> longest;
  std::optional<std::vector<std::uint64_t>> histogram;
};

void write_report(Console& console, const Report& report) {
  JsonWriter json(console);
  json.begin_object();
  for (const auto& [key, figure] : report.figures) json.field(key, figure);
  if (report.longest) json.field("longest", *report.longest);
  if (report.histogram) {
    json.key("histogram").begin_object();
    for (std::size_t steps = 1; steps < report.histogram->size(); ++steps) {
      json.field(std::to_string(steps), (*report.histogram)[steps]);
    }
    json.end_object();
  }
  json.end_object();
}

void show_bars(Console& console, const std::vector<std::uint64_t>& histogram) {
  constexpr double widest = 50;
  const auto most = static_cast<double>(std::ranges::max(histogram));
  console << "\n" << console.styled("1", "steps            pairs") << "\n";
  for (std::size_t steps = 1; steps < histogram.size(); ++steps) {
    const auto blocks = static_cast<int>(widest * static_cast<double>(histogram[steps]) / most);
    console << formatted("{:5L}{:17L}", steps, histogram[steps]) << (blocks == 0 ? " ▏" : " ");
    for (int block = 0; block < blocks; ++block) console << "█";
    console << "\n";
  }
}

void show_report(Console& console, const Report& report) {
  for (auto [label, figure] : report.figures) {
    std::ranges::replace(label, '_', ' ');
    console << formatted("{:17}{:15L}\n", label, figure);
  }
  if (report.longest && !report.longest->empty())
    show_ladder_line(console << "\n", *report.longest);
  if (report.histogram) show_bars(console, *report.histogram);
}

Status run_stats(const Arguments& arguments, Console& console) {
  const AnalysisOptions options{arguments.number("--length", 1), console.progress()};
  const Dictionary dictionary = load_dictionary(arguments, console);
  const Stats found = stats(dictionary, options);
  Report report;
  report.figures = {{"words", found.words},
                    {"edges", found.edges},
                    {"components", found.components},
                    {"isolated", found.isolated},
                    {"largest_component", found.largest_component},
                    {"max_degree", found.max_degree}};
  if (arguments.has("--longest")) {
    const Ladder& longest = report.longest.emplace(longest_ladder(dictionary, options));
    report.figures.emplace_back("diameter", longest.empty() ? 0 : longest.size() - 1);
  }
  if (arguments.has("--histogram")) report.histogram = distance_histogram(dictionary, options);
  (arguments.has("--json") ? write_report : show_report)(console, report);
  return Status::yes;
}

}  // namespace

Command stats_command() {
  return {
      "stats",
      "",
      0,
      0,
      "Describe the whole graph of a list",
      {json_option,
       length_option,
       {"--longest", "", "Add the diameter and a ladder that attains it"},
       {"--histogram", "", "Add how many pairs of words lie each number of steps apart"}},
      true,
      {"wordladder stats --length 5 --longest --histogram", "wordladder stats --words genes.txt"},
      run_stats};
}

}  // namespace wordladder::cli
