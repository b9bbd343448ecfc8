// A node that is short of an edge can take one from a neighbour, which then drops another and so
// passes the shortage on. Breadth-first search finds such an alternating walk to a second node that
// is short, as in bipartite matching. Round an odd cycle a walk may use an edge twice; it is then
// passed over.

#include "tour/cover.hpp"

#include <algorithm>

namespace leaper {
namespace {

bool has_repeat(std::vector<int> edges) {
  std::sort(edges.begin(), edges.end());
  return std::adjacent_find(edges.begin(), edges.end()) != edges.end();
}

}  // namespace

Cover::Cover(const Graph& graph, const std::vector<Use>& uses)
    : graph_(graph),
      uses_(uses),
      held_(graph.edge_count()),
      edges_at_(graph.size(), {Graph::none, Graph::none}),
      traces_(graph.size()) {
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    if (uses[edge] == Use::taken) add(edge);
  }
}

void Cover::add(int edge) {
  held_[edge] = true;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    edges_at_[node] = {edge, edges_at_[node][0]};
  }
}

void Cover::drop(int edge) {
  held_[edge] = false;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    std::array<int, 2>& own = edges_at_[node];
    own = {own[0] == edge ? own[1] : own[0], Graph::none};
  }
}

void Cover::flip(const Exchange& exchange) {
  Exchange added;
  for (const int edge : exchange) has(edge) ? drop(edge) : added.push_back(edge);
  for (const int edge : added) add(edge);
}

/// `start`, and then a walk from `source` that ends by adding an edge to a node where is_goal
/// holds.
template <typename IsGoal>
Cover::Exchange Cover::alternating_walk(int source, const Exchange& start, IsGoal is_goal,
                                        Meter& meter) {
  const auto walk_through = [&](int node, int last_edge) {
    Exchange walk = start;
    walk.push_back(last_edge);
    while (node != source) {
      const Trace& trace = traces_[node];
      walk.insert(walk.end(), {trace.dropped, trace.added});
      node = graph_.across(trace.added, graph_.across(trace.dropped, node));
    }
    meter.spend(walk.size() / 8);
    return walk;
  };
  traces_[source].search = ++searches_;
  queue_ = {source};
  for (std::size_t head = 0; head < queue_.size(); ++head) {
    const int node = queue_[head];
    const auto arcs = graph_.arcs(node);
    if (!meter.spend(1 + arcs.size() / 16)) break;
    std::size_t at = random_.below(std::ssize(arcs));
    for (std::size_t left = arcs.size(); left > 0; --left, at = at + 1 < arcs.size() ? at + 1 : 0) {
      const auto [to, edge] = arcs[at];
      if (!is_spare(edge)) continue;
      if (is_goal(to)) {
        Exchange walk = walk_through(node, edge);
        if (!has_repeat(walk)) return walk;
      }
      for (const int dropped : edges_at_[to]) {
        if (!can_drop(dropped)) continue;
        const int next = graph_.across(dropped, to);
        if (traces_[next].search == searches_) continue;
        traces_[next] = {searches_, edge, dropped};
        queue_.push_back(next);
      }
    }
  }
  return {};
}

bool Cover::fill(Meter& meter) {
  for (int node = 0; node < graph_.size(); ++node) {
    for (const auto& [to, edge] : graph_.arcs(node)) {
      if (is_short(node) && is_short(to) && is_spare(edge)) add(edge);
    }
  }
  for (int node = 0; node < graph_.size(); ++node) {
    while (is_short(node)) {
      const auto is_goal = [&](int to) { return edges_at_[to][to == node ? 0 : 1] == Graph::none; };
      const Exchange walk = alternating_walk(node, {}, is_goal, meter);
      if (walk.empty()) return false;
      flip(walk);
    }
  }
  return true;
}

Cover::Exchange Cover::exchange_adding(int edge, Meter& meter) {
  Exchange start{edge};
  std::vector<int> left_short;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    const int side = random_.below(2);
    const int dropped = edges_at_[node][can_drop(edges_at_[node][side]) ? side : 1 - side];
    start.push_back(dropped);
    left_short.push_back(graph_.across(dropped, node));
  }
  return alternating_walk(
      left_short[0], start, [&](int to) { return to == left_short[1]; }, meter);
}

std::vector<Use> Cover::as_uses() const {
  std::vector<Use> uses(held_.size());
  for (std::size_t edge = 0; edge < uses.size(); ++edge) {
    uses[edge] = held_[edge] ? Use::taken : Use::cut;
  }
  return uses;
}

}  // namespace leaper
