// Join all the starts to one new node, all the goals to another, and those two to each other. Each
// path is then part of a cycle through that last edge, so its nodes are the edge's biconnected
// component (Hopcroft and Tarjan, 1973).

#include "graph/simple_paths.hpp"

#include <algorithm>
#include <iterator>

namespace wordladder::detail {
namespace {

// A hub is linked as a ring of its members, which no single node cuts either.
std::vector<std::vector<Node>> plain_links(const Adjacency& links,
                                           const std::vector<bool>& allowed) {
  const auto is_allowed = [&](Node node) { return allowed[node]; };
  std::vector<std::vector<Node>> lists(std::size_t{links.size()} + 2);
  for (Node node = 0; node < links.size(); ++node) {
    if (allowed[node])
      std::ranges::copy_if(links.edges(node), std::back_inserter(lists[node]), is_allowed);
  }
  std::vector<Node> ring;
  for (Hub hub = 0; hub < links.hub_count(); ++hub, ring.clear()) {
    std::ranges::copy_if(links.members(hub), std::back_inserter(ring), is_allowed);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const Node next = ring[(i + 1) % ring.size()];
      lists[ring[i]].push_back(next);
      lists[next].push_back(ring[i]);
    }
  }
  return lists;
}

}  // namespace

std::vector<bool> on_simple_paths(const Adjacency& links, const std::vector<bool>& allowed,
                                  std::span<const Node> starts, std::span<const Node> goals) {
  std::vector<std::vector<Node>> untried = plain_links(links, allowed);
  const Node source = links.size();
  const Node sink = source + 1;
  for (const auto& [end, nodes] : {std::pair(source, starts), std::pair(sink, goals)}) {
    for (const Node node : nodes) {
      if (!allowed[node]) continue;
      untried[end].push_back(node);
      untried[node].push_back(end);
    }
  }

  // A depth-first search that has come from the source to the sink. Visits are in its order.
  struct Visit {
    Node node;
    Node parent;    // A place among the visits, as is the next.
    Node earliest;  // The earliest visit that this one, or any below it, touches.
  };
  std::vector<Visit> visits{{source, 0, 0}, {sink, 0, 0}};
  std::vector<Node> places(untried.size(), no_node);
  places[source] = 0;
  places[sink] = 1;
  for (Node at = 1; at != 0;) {
    Visit& visit = visits[at];
    if (untried[visit.node].empty()) {
      at = visit.parent;
      visits[at].earliest = std::min(visits[at].earliest, visit.earliest);
      continue;
    }
    const Node next = untried[visit.node].back();
    untried[visit.node].pop_back();
    visit.earliest = std::min(visit.earliest, places[next]);
    if (places[next] != no_node) continue;
    places[next] = static_cast<Node>(visits.size());
    visits.push_back({next, at, at});
    at = places[next];
  }

  std::vector<bool> kept(untried.size());
  kept[sink] = true;
  for (const Visit& visit : std::span(visits).subspan(2)) {
    kept[visit.node] = kept[visits[visit.parent].node] && visit.earliest < visit.parent;
  }
  kept.resize(links.size());
  return kept;
}

}  // namespace wordladder::detail
