#include <wordladder/analysis.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

Status run_export(const Arguments& arguments, Console& console) {
  const ExportFormat format = parse_export_format(arguments.text("--format", "edges"));
  const auto options = arguments.options<AnalysisOptions>(console);
  const Dictionary dictionary = load_dictionary(arguments, console);
  console.stream([&](const TextSink& sink) { export_graph(dictionary, format, sink, options); });
  return Status::yes;
}

}  // namespace

Command export_command() {
  return {"export",
          "",
          0,
          0,
          "Write the graph for NetworkX, igraph, Gephi or Graphviz",
          together({{{"format", "NAME", "edges (default), graphml, dot or components",
                      "edges graphml dot components"}},
                    options_in<AnalysisOptions>()}),
          true,
          {"wordladder export --length 4 --format graphml > four.graphml",
           "wordladder export --format components"},
          run_export};
}

}  // namespace wordladder::cli
