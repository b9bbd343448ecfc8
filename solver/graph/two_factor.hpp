#pragma once

#include <array>
#include <vector>

#include "graph/graph.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper {

/// A choice of at most two edges at each node. When each has two, they form separate cycles that
/// cover the graph: a tour but for being in several pieces, and far easier to find.
class TwoFactor {
 public:
  /// Edges to be added and dropped by turns.
  using Exchange = std::vector<int>;

  /// It starts with the edges that are taken, and only ever changes open ones. Both arguments must
  /// outlive it.
  TwoFactor(const Graph& graph, const std::vector<Use>& uses);

  /// Tries to give every node two edges. If the open edges form no odd cycle, it fails only where
  /// that cannot be done or the meter runs out.
  bool fill(Meter& meter);

  /// A short exchange that adds `edge`, which is spare, and leaves each node with two edges. Empty
  /// if none was found.
  Exchange exchange_adding(int edge, Meter& meter);
  /// Adds those of the edges that it lacks, and drops the others.
  void flip(const Exchange& exchange);

  const Graph& graph() const { return graph_; }
  bool has(int edge) const { return held_[edge]; }
  bool is_spare(int edge) const { return !held_[edge] && uses_[edge] == Use::open; }
  bool can_drop(int edge) const {
    return edge != Graph::none && held_[edge] && uses_[edge] == Use::open;
  }
  const std::array<int, 2>& edges_at(int node) const { return edges_at_[node]; }
  /// Each edge as taken or cut.
  std::vector<Use> as_uses() const;

 private:
  /// How the search came to a node that is short of an edge: by adding one, then dropping one.
  struct Trace {
    int search = 0;
    int added = Graph::none;
    int dropped = Graph::none;
  };

  bool is_short(int node) const { return edges_at_[node][1] == Graph::none; }
  void add(int edge);
  void drop(int edge);
  /// Makes it one edge larger, starting from a node that is short.
  bool relieve(int node, Meter& meter);
  template <typename IsGoal>
  Exchange alternating_walk(int source, const Exchange& start, IsGoal is_goal, std::size_t reach,
                            Meter& meter);

  const Graph& graph_;
  const std::vector<Use>& uses_;
  std::vector<bool> held_;
  std::vector<std::array<int, 2>> edges_at_;
  std::vector<Trace> traces_;
  std::vector<int> queue_;
  int searches_ = 0;
  /// Whether the last search met a walk that uses an edge twice.
  bool passed_over_ = false;
  Random random_{1};
};

}  // namespace leaper
