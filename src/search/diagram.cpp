#include <wordladder/ladders.hpp>

#include "search/ladder_graph.hpp"
#include "text/phrases.hpp"

namespace wordladder {

using namespace detail;

std::vector<std::vector<std::string>> ShortestLadders::layers() const {
  std::vector<std::vector<std::string>> all;
  for (std::size_t index = 0; graph_ && index < graph_->layer_count(); ++index) {
    all.emplace_back(graph_->layer(index).begin(), graph_->layer(index).end());
  }
  return all;
}

void ShortestLadders::for_each_step(
    const std::function<void(const std::string&, const std::string&)>& visit) const {
  std::vector<LadderGraph::Id> successors;
  for (LadderGraph::Id id = 0; graph_ && id < graph_->size(); ++id) {
    graph_->successors(id, successors);
    for (const LadderGraph::Id next : successors) visit(graph_->word(id), graph_->word(next));
  }
}

void ShortestLadders::write_dot(const TextSink& sink) const {
  sink("digraph ladders {\n  node [shape=box, style=rounded];\n");
  for (LadderGraph::Id id = 0; graph_ && id < graph_->size(); ++id) {
    std::string_view style = graph_->grade(id).common ? "" : " [style=\"rounded,dashed\"]";
    if (graph_->grade(id).offensive) style = R"( [style="rounded,dashed", xlabel=offensive])";
    if (id == LadderGraph::start || id == graph_->goal()) style = " [style=\"rounded,bold\"]";
    sink(formatted("  {}{};\n", dot_node(graph_->word(id)), style));
  }
  for_each_step([&](const std::string& from, const std::string& to) {
    sink(formatted("  {} -> {};\n", escape::dot(from), escape::dot(to)));
  });
  sink("}\n");
}

}  // namespace wordladder
