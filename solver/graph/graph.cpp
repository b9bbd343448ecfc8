#include "graph/graph.hpp"

#include <numeric>
#include <utility>

namespace leaper {

Graph::Graph(int size, std::vector<Edge> edges)
    : edges_(std::move(edges)), starts_(size + 1), arcs_(2 * edges_.size()) {
  for (const Edge& edge : edges_) {
    ++starts_[edge.a];
    ++starts_[edge.b];
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (int index = edge_count() - 1; index >= 0; --index) {
    const auto [a, b] = edges_[index];
    arcs_[--starts_[a]] = {b, index};
    arcs_[--starts_[b]] = {a, index};
  }
}

int Graph::edge_between(int a, int b) const {
  if (degree(a) > degree(b)) std::swap(a, b);
  for (const Arc& arc : arcs(a)) {
    if (arc.to == b) return arc.edge;
  }
  return none;
}

std::vector<int> trace_cycle(const Graph& graph, const std::vector<Use>& uses) {
  std::vector<int> cycle(graph.size());
  for (int place = 1; place < graph.size(); ++place) {
    const int previous = place > 1 ? cycle[place - 2] : Graph::none;
    for (const Graph::Arc& arc : graph.arcs(cycle[place - 1])) {
      if (uses[arc.edge] == Use::taken && arc.to != previous) cycle[place] = arc.to;
    }
  }
  return cycle;
}

}  // namespace leaper
