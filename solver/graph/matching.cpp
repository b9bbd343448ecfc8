// Make two copies of each node, and let each edge join opposite copies in both ways. A tour of the
// graph is then a 2-factor of this double, which has no odd cycle, so TwoFactor::fill is exact
// on it. Two 2-factors differ by alternating cycles. So an edge that is on no alternating cycle is
// in all of them or in none, and those edges are the ones between strongly connected components
// once the spare edges point one way and the held edges the other.

#include "graph/matching.hpp"

#include <utility>

#include "graph/connectivity.hpp"
#include "graph/two_factor.hpp"

namespace leaper {
namespace {

/// Node v has the copies 2v and 2v + 1, and edge e the copies 2e and 2e + 1.
Graph double_of(const Graph& graph) {
  std::vector<Graph::Edge> edges;
  edges.reserve(2 * graph.edge_count());
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    const auto [a, b] = graph.edge(edge);
    edges.insert(edges.end(), {{2 * a, 2 * b + 1}, {2 * b, 2 * a + 1}});
  }
  return {2 * graph.size(), std::move(edges)};
}

/// Depth-first search along or against the alternating direction. It labels each unlabelled node
/// that it reaches with `root`, and lists them as they are finished.
void label_from(int root, bool along, const TwoFactor& factor, std::vector<int>& labels,
                std::vector<int>& finished) {
  if (labels[root] != Graph::none) return;
  labels[root] = root;
  for (std::vector<std::pair<int, int>> stack{{root, 0}}; !stack.empty();) {
    auto& [node, next_arc] = stack.back();
    if (next_arc == factor.graph().degree(node)) {
      finished.push_back(node);
      stack.pop_back();
      continue;
    }
    const auto [to, edge] = factor.graph().arcs(node)[next_arc++];
    const bool leads_on = (node % 2 == 0) == along ? factor.is_spare(edge) : factor.can_drop(edge);
    if (!leads_on || labels[to] != Graph::none) continue;
    labels[to] = root;
    stack.emplace_back(to, 0);
  }
}

/// Kosaraju's algorithm.
std::vector<int> alternating_components(const TwoFactor& factor) {
  const int size = factor.graph().size();
  std::vector<int> labels(size, Graph::none);
  std::vector<int> finished;
  for (int node = 0; node < size; ++node) label_from(node, true, factor, labels, finished);
  labels.assign(size, Graph::none);
  for (int at = size - 1; at >= 0; --at) label_from(finished[at], false, factor, labels, finished);
  return labels;
}

}  // namespace

Shortage find_shortage(EdgeChoices& choices, Meter& meter) {
  const Graph& graph = choices.graph();
  const Graph doubled = double_of(graph);
  std::vector<Use> uses(doubled.edge_count());
  for (bool changed = true; changed && meter.spend(graph.edge_count());) {
    for (int edge = 0; edge < doubled.edge_count(); ++edge) uses[edge] = choices.uses()[edge / 2];
    TwoFactor factor(doubled, uses);
    if (!factor.fill(meter)) return meter.exhausted() ? Shortage::unproved : Shortage::neighbours;

    const std::size_t mark = choices.mark();
    const std::vector<int> components = alternating_components(factor);
    for (int edge = 0; edge < graph.edge_count(); ++edge) {
      const auto [a, b] = doubled.edge(2 * edge);
      if (uses[2 * edge] != Use::open || components[a] == components[b]) continue;
      if (!choices.decide(edge, factor.has(2 * edge) ? Use::taken : Use::cut)) {
        return Shortage::connections;
      }
    }
    const Connectivity left = connectivity_of(graph, choices.uses());
    if (left.stranded != Graph::none || left.parts > 1) return Shortage::connections;
    changed = choices.mark() > mark;
  }
  return Shortage::unproved;
}

}  // namespace leaper
