#pragma once

#include <vector>

#include "graph/cycle_reduction.hpp"
#include "graph/graph.hpp"
#include "graph/problem.hpp"

namespace leaper {

/// A CycleReduction as an undirected graph, whose Hamiltonian cycles are the tours, so that one set
/// of methods serves all kinds.
///
/// An imaginary anchor is a hub, joined to each cell that may be an end. Where the ends must be
/// told apart there are two hubs, and the cycle must take the edge between them. Likewise, for
/// one-way moves, each cell is an entrance and an exit with such an edge between.
class CycleGraph {
 public:
  enum class Moves {
    /// The cycles are exactly the tours.
    exact,
    /// The cycles are the tours that can also be made backwards.
    reversible,
    /// Every move is allowed backwards too, so each tour is a cycle, but a cycle may be no tour.
    relaxed,
  };

  /// Whether a cycle can say all that the problem asks.
  static bool suits(const Problem& problem);

  /// The problem must outlive this, and refute_by_shape() must have found nothing. If it does not
  /// suit, each tour is still a cycle, and inner clues still require and forbid edges.
  explicit CycleGraph(const Problem& problem, Moves moves = Moves::exact);

  const Graph& graph() const { return graph_; }
  /// The edges that the cycle must take. Graph::none stands for one that the graph lacks.
  const std::vector<int>& required() const { return required_; }
  /// Where a search does best to begin.
  int origin() const { return reduction_.has_imaginary_anchor() ? start_hub_ : 0; }
  /// The problem's node that a node stands for, or Graph::none for a hub.
  int cell_of(int node) const { return node < start_hub_ ? node / (split_ ? 2 : 1) : Graph::none; }
  /// Whether each cycle stands for two tours, one the reverse of the other.
  bool has_two_directions() const;

  Order tour_of(std::vector<int> cycle) const;

 private:
  int entrance(int cell) const { return split_ ? 2 * cell : cell; }
  int exit(int cell) const { return split_ ? 2 * cell + 1 : cell; }
  bool has_given_end() const { return first_ != Graph::none || last_ != Graph::none; }
  bool may_follow(int from, int to) const;
  bool may_end_on(int cell, bool starting) const;
  std::vector<Graph::Edge> move_edges(Moves moves) const;
  void add_hub_edges(std::vector<Graph::Edge>& edges) const;
  std::vector<Graph::Edge> required_pairs() const;
  void add_consecutive_clues(std::vector<Graph::Edge>& pairs) const;

  const Problem& problem_;
  const Connectivity& shape_;
  CycleReduction reduction_;
  int first_;
  int last_;
  bool has_inner_clues_;
  bool split_;
  int start_hub_;
  int end_hub_;
  Graph graph_;
  std::vector<int> required_;
};

}  // namespace leaper
