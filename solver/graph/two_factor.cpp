// A node that is short of an edge can take one from a neighbour, which then drops another and so
// passes the shortage on. Breadth-first search finds such an alternating walk to a second node that
// is short, as in bipartite matching. Round an odd cycle a walk may use an edge twice; it is then
// passed over.

#include "graph/two_factor.hpp"

#include <algorithm>

namespace leaper {
namespace {

// Enough for the exchanges of three edges that a knight has.
constexpr std::size_t least_reach = 32;
// An odd cycle is usually got round in two or three.
constexpr int most_tries = 100;

bool has_repeat(std::vector<int> edges) {
  std::sort(edges.begin(), edges.end());
  return std::adjacent_find(edges.begin(), edges.end()) != edges.end();
}

}  // namespace

TwoFactor::TwoFactor(const Graph& graph, const std::vector<Use>& uses)
    : graph_(graph),
      uses_(uses),
      held_(graph.edge_count()),
      edges_at_(graph.size(), {Graph::none, Graph::none}),
      traces_(graph.size()) {
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    if (uses[edge] == Use::taken) add(edge);
  }
}

void TwoFactor::add(int edge) {
  held_[edge] = true;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    edges_at_[node] = {edge, edges_at_[node][0]};
  }
}

void TwoFactor::drop(int edge) {
  held_[edge] = false;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    std::array<int, 2>& own = edges_at_[node];
    own = {own[0] == edge ? own[1] : own[0], Graph::none};
  }
}

void TwoFactor::flip(const Exchange& exchange) {
  Exchange added;
  for (const int edge : exchange) has(edge) ? drop(edge) : added.push_back(edge);
  for (const int edge : added) add(edge);
}

/// `start`, and then a walk from `source` that ends by adding an edge to a node where is_goal
/// holds. It looks at up to `reach` nodes, and as many edges of each.
template <typename IsGoal>
TwoFactor::Exchange TwoFactor::alternating_walk(int source, const Exchange& start, IsGoal is_goal,
                                                std::size_t reach, Meter& meter) {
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
  traces_[source] = {++searches_};
  passed_over_ = false;
  queue_ = {source};
  for (std::size_t head = 0; head < std::min(queue_.size(), reach); ++head) {
    const int node = queue_[head];
    const auto arcs = graph_.arcs(node);
    std::size_t left = std::min(arcs.size(), reach);
    if (!meter.spend(1 + left / 16)) break;
    std::size_t at = random_.below(std::ssize(arcs));
    for (; left > 0; --left, at = at + 1 < arcs.size() ? at + 1 : 0) {
      const auto [to, edge] = arcs[at];
      if (!is_spare(edge)) continue;
      if (is_goal(to)) {
        Exchange walk = walk_through(node, edge);
        if (!has_repeat(walk)) return walk;
        passed_over_ = true;
      }
      for (const int dropped : edges_at_[to]) {
        if (!can_drop(dropped)) continue;
        const int next = graph_.across(dropped, to);
        if (traces_[next].search == searches_) continue;
        if (traces_[to].search == searches_ && traces_[to].dropped == dropped) {
          passed_over_ = true;
          continue;
        }
        traces_[next] = {searches_, edge, dropped};
        queue_.push_back(next);
      }
    }
  }
  return {};
}

bool TwoFactor::fill(Meter& meter) {
  for (int node = 0; node < graph_.size(); ++node) {
    for (const auto& [to, edge] : graph_.arcs(node)) {
      if (is_short(node) && is_short(to) && is_spare(edge)) add(edge);
    }
  }
  for (int node = 0; node < graph_.size(); ++node) {
    while (is_short(node)) {
      if (!relieve(node, meter)) return false;
    }
  }
  return true;
}

bool TwoFactor::relieve(int node, Meter& meter) {
  for (int tries = 0; tries < most_tries; ++tries) {
    const auto is_goal = [&](int to) { return edges_at_[to][to == node ? 0 : 1] == Graph::none; };
    const Exchange walk = alternating_walk(node, {}, is_goal, graph_.size(), meter);
    flip(walk);
    if (!walk.empty() || !passed_over_ || meter.exhausted()) return !walk.empty();

    // An odd cycle may have hidden the way, so pass the shortage on a step and look from there.
    const auto [to, edge] = random_.pick(graph_.arcs(node));
    const int dropped = random_.pick(edges_at_[to]);
    if (!is_spare(edge) || !can_drop(dropped)) continue;
    flip({edge, dropped});
    node = graph_.across(dropped, to);
  }
  return false;
}

TwoFactor::Exchange TwoFactor::exchange_adding(int edge, Meter& meter) {
  Exchange start{edge};
  std::vector<int> left_short;
  for (const int node : {graph_.edge(edge).a, graph_.edge(edge).b}) {
    const int side = random_.below(2);
    const int dropped = edges_at_[node][can_drop(edges_at_[node][side]) ? side : 1 - side];
    start.push_back(dropped);
    left_short.push_back(graph_.across(dropped, node));
  }
  // Mostly a short search, now and then a long one: each size gets an equal share of the time.
  std::size_t reach = least_reach;
  while (reach < graph_.size() && random_.one_in(2)) reach *= 2;
  return alternating_walk(
      left_short[0], start, [&](int to) { return to == left_short[1]; }, reach, meter);
}

std::vector<Use> TwoFactor::as_uses() const {
  std::vector<Use> uses(held_.size());
  for (std::size_t edge = 0; edge < uses.size(); ++edge) {
    uses[edge] = held_[edge] ? Use::taken : Use::cut;
  }
  return uses;
}

}  // namespace leaper
