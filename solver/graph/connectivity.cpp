// One depth-first search. Removing a node parts from the rest each of its subtrees that has no edge
// to above it, and the graph has two colours if every edge joins an odd depth to an even one.

#include "graph/connectivity.hpp"

#include <algorithm>
#include <cstdlib>

namespace leaper {
namespace {

struct Visit {
  int node = 0;
  int next_arc = 0;
  /// The least depth that an edge from its subtree reaches.
  int reach = 0;
  int parts = 0;
};

void colour_by_depth(const std::vector<int>& depths, Connectivity& found) {
  int surplus = 0;
  for (const int depth : depths) surplus += depth % 2 == 0 ? 1 : -1;
  for (const int depth : depths) found.colours.push_back((depth + (surplus < 0 ? 1 : 0)) % 2);
  found.surplus = std::abs(surplus);
}

}  // namespace

Connectivity connectivity_of(const Graph& graph, const std::vector<Use>& uses) {
  Connectivity found;
  bool two_coloured = true;
  std::vector<int> depths(graph.size(), -1);
  depths[0] = 0;
  for (std::vector<Visit> stack(1); !stack.empty();) {
    Visit& visit = stack.back();
    const int depth = depths[visit.node];
    if (visit.next_arc < graph.degree(visit.node)) {
      const auto [to, edge] = graph.arcs(visit.node)[visit.next_arc++];
      if (!uses.empty() && uses[edge] == Use::cut) continue;
      if (depths[to] < 0) {
        depths[to] = depth + 1;
        stack.push_back({.node = to, .reach = depth, .parts = 1});
      } else {
        visit.reach = std::min(visit.reach, depths[to]);
        two_coloured = two_coloured && (depths[to] + depth) % 2 == 1;
      }
      continue;
    }
    if (visit.parts > 1) found.cut_vertices.push_back(visit.node);
    if (visit.parts > found.parts) {
      found.bottleneck = visit.node;
      found.parts = visit.parts;
    }
    const int reach = visit.reach;
    stack.pop_back();
    if (stack.empty()) break;
    stack.back().reach = std::min(stack.back().reach, reach);
    if (reach == depth - 1) ++stack.back().parts;
  }

  const auto stranded = std::find(depths.begin(), depths.end(), -1);
  if (stranded != depths.end()) found.stranded = static_cast<int>(stranded - depths.begin());
  if (two_coloured) colour_by_depth(depths, found);
  return found;
}

}  // namespace leaper
