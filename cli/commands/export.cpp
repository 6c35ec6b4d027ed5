#include <wordladder/analysis.hpp>

#include "load.hpp"

namespace wordladder::cli {
namespace {

Status run_export(const Arguments& arguments, Console& console) {
  const ExportFormat format = parse_export_format(arguments.text("--format", "edges"));
  const AnalysisOptions options{arguments.number("--length", 1), console.progress()};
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
          {{"--format", "NAME", "edges (default), graphml, dot or components",
            "edges graphml dot components"},
           length_option},
          true,
          {"wordladder export --length 4 --format graphml > four.graphml",
           "wordladder export --format components"},
          run_export};
}

}  // namespace wordladder::cli
