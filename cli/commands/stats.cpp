#include <algorithm>
#include <wordladder/analysis.hpp>

#include "load.hpp"
#include "show.hpp"

namespace wordladder::cli {
namespace {

void show_bars(Console& console, const std::vector<std::uint64_t>& histogram) {
  constexpr double widest = 50;
  const auto most = static_cast<double>(std::ranges::max(histogram));
  console << "\n" << console.styled("1", "steps            pairs") << "\n";
  for (std::size_t steps = 1; steps < histogram.size(); ++steps) {
    const auto blocks = static_cast<int>(widest * static_cast<double>(histogram[steps]) / most);
    console << formatted("{:>5}{:>17}", grouped(steps), grouped(histogram[steps]))
            << (blocks == 0 ? " ▏" : " ");
    for (int block = 0; block < blocks; ++block) console << "█";
    console << "\n";
  }
}

void show_figures(Console& console, const Plain& figures) {
  for (auto [label, figure] : std::get<Plain::Record>(figures.value())) {
    std::ranges::replace(label, '_', ' ');
    console << formatted("{:17}{:>15}\n", label, grouped(std::get<std::uint64_t>(figure.value())));
  }
}

Status run_stats(const Arguments& arguments, Console& console) {
  const auto options = arguments.options<AnalysisOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console);
  Plain figures = describe(stats(dictionary, options));
  std::optional<Ladder> longest;
  if (arguments.has("--longest")) {
    longest = longest_ladder(dictionary, options);
    figures.set("diameter", longest->empty() ? 0 : longest->size() - 1);
  }
  std::optional<std::vector<std::uint64_t>> histogram;
  if (arguments.has("--histogram")) histogram = distance_histogram(dictionary, options);

  if (arguments.has("--json")) {
    if (longest) figures.set("longest", longest);
    if (histogram) figures.set("histogram", describe_histogram(*histogram));
    console.print_json(figures);
  } else {
    show_figures(console, figures);
    if (longest && !longest->empty()) show_ladder_line(console << "\n", dictionary, *longest);
    if (histogram) show_bars(console, *histogram);
  }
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
      together({{json_option},
                options_in<AnalysisOptions>(),
                {{"longest", "", "Add the diameter and a ladder that attains it"},
                 {"histogram", "", "Add how many pairs of words lie each number of steps apart"}}}),
      true,
      {"wordladder stats --length 5 --longest --histogram", "wordladder stats --words genes.txt"},
      run_stats};
}

}  // namespace wordladder::cli
