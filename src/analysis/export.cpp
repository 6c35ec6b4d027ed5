#include <algorithm>
#include <wordladder/analysis.hpp>
#include <wordladder/text.hpp>

#include "dictionary/dictionary_state.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

namespace {

using Graphs = std::vector<const Graph*>;
using Edge = std::pair<std::string, std::string>;

// Walks the edges one word at a time, so that a hub's edges never all exist at once.
class EdgeWalk {
 public:
  explicit EdgeWalk(Graphs graphs) : graphs_(std::move(graphs)) {}

  std::optional<Edge> next() {
    while (later_.empty()) {
      if (graph_ == graphs_.size()) return {};
      if (next_node_ == graphs_[graph_]->size()) {
        ++graph_;
        next_node_ = 0;
      } else {
        load(*graphs_[graph_], next_node_++);
      }
    }
    Edge edge(word_, graphs_[graph_]->words().spelling(later_.back()));
    later_.pop_back();
    return edge;
  }

 private:
  void load(const Graph& graph, Node node) {
    graph.links().for_each_neighbor(node, [&](Node other) {
      if (other > node) later_.push_back(other);
    });
    std::ranges::sort(later_, std::greater{});
    if (!later_.empty()) word_ = graph.words().spelling(node);
  }

  Graphs graphs_;
  std::size_t graph_ = 0;
  Node next_node_ = 0;
  std::string word_;
  std::vector<Node> later_;
};

class Exporter {
 public:
  Exporter(Graphs graphs, const TextSink& sink, Job& job)
      : graphs_(std::move(graphs)), sink_(sink), job_(job) {}

  void write_edges() {
    for_each_edge([](const Edge& edge) { return formatted("{}\t{}\n", edge.first, edge.second); });
  }

  void write_components() {
    for_each_word(
        [](const std::string& word, std::uint64_t id) { return formatted("{}\t{}\n", word, id); });
  }

  void write_dot() {
    sink_("graph words {\n");
    for_each_word([](const std::string& word, std::uint64_t /*id*/) {
      return formatted("  {};\n", dot_node(word));
    });
    for_each_edge([](const Edge& edge) {
      return formatted("  {} -- {};\n", escape::dot(edge.first), escape::dot(edge.second));
    });
    sink_("}\n");
  }

  void write_graphml() {
    sink_(R"(<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="label" for="node" attr.name="label" attr.type="string"/>
  <key id="component" for="node" attr.name="component" attr.type="int"/>
  <graph id="words" edgedefault="undirected">
)");
    for_each_word([](const std::string& word, std::uint64_t id) {
      const std::string text = escape::xml(word);
      return formatted(
          "    <node id=\"{}\"><data key=\"label\">{}</data><data "
          "key=\"component\">{}</data></node>\n",
          text, text, id);
    });
    for_each_edge([](const Edge& edge) {
      return formatted("    <edge source=\"{}\" target=\"{}\"/>\n", escape::xml(edge.first),
                       escape::xml(edge.second));
    });
    sink_("  </graph>\n</graphml>\n");
  }

 private:
  void write(const std::string& line) {
    sink_(line);
    if (++lines_ % 4096 == 0) job_.advance(4096);
  }

  // Components are numbered from 0, in the order their first words come.
  template <class Format>
  void for_each_word(const Format& format) {
    std::uint32_t components = 0;
    for (const Graph* graph : graphs_) {
      Buffer<std::uint32_t> ids(graph->size());
      for (Node node = 0; node < graph->size(); ++node) {
        if (graph->words().is_left_out(node)) continue;
        ids[node] = graph->component(node) == node ? components++ : ids[graph->component(node)];
        write(format(graph->words().spelling(node), ids[node]));
      }
    }
  }

  template <class Format>
  void for_each_edge(const Format& format) {
    EdgeWalk walk(graphs_);
    while (const std::optional<Edge> edge = walk.next()) write(format(*edge));
  }

  Graphs graphs_;
  const TextSink& sink_;
  Job& job_;
  std::uint64_t lines_ = 0;
};

}  // namespace

EdgeReader edges(const Dictionary& dictionary, const AnalysisOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  return [owner = dictionary,
          walk = EdgeWalk(state_of(dictionary).graphs(options.length, job))]() mutable {
    return walk.next();
  };
}

ExportFormat parse_export_format(std::string_view name) {
  return parse_name<ExportFormat>("format", name, "edges", "graphml", "dot", "components");
}

void export_graph(const Dictionary& dictionary, ExportFormat format, const TextSink& sink,
                  const AnalysisOptions& options) {
  Job job(dictionary.options().threads, options.progress);
  Exporter exporter(state_of(dictionary).graphs(options.length, job), sink, job);
  job.begin("writing lines", 0);
  switch (format) {
    case ExportFormat::edges: exporter.write_edges(); break;
    case ExportFormat::graphml: exporter.write_graphml(); break;
    case ExportFormat::dot: exporter.write_dot(); break;
    case ExportFormat::components: exporter.write_components(); break;
  }
}

}  // namespace wordladder
