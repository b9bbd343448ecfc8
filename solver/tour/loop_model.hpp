#pragma once

#include <vector>

#include "tour/graph.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {

/// A tour restated as a loop in an undirected graph, so that one set of methods serves all kinds.
///
/// An open tour is closed through a hub, which is joined to each cell that may be an end. Where the
/// ends must be told apart there are two hubs, and the loop must take the edge between them.
/// Likewise, for one-way moves, each cell is an entrance and an exit with such an edge between.
class LoopModel {
 public:
  enum class Moves {
    /// The loops are exactly the tours.
    exact,
    /// The loops are the tours that can also be made backwards.
    reversible,
    /// Every move is allowed backwards too, so each tour is a loop, but maybe not each loop a tour.
    relaxed,
  };

  /// Whether a loop can say all that the itinerary asks.
  static bool suits(const TourProblem& itinerary);

  /// The itinerary has no simple obstacle, and must outlive this. Inner clues are ignored.
  explicit LoopModel(const TourProblem& itinerary, Moves moves = Moves::exact);

  const Graph& graph() const { return graph_; }
  /// The edges that the loop must take. Graph::none stands for one that the graph lacks.
  const std::vector<int>& required() const { return required_; }
  /// Where a search does best to begin.
  int origin() const { return itinerary_.problem.closed ? 0 : start_hub_; }
  /// The itinerary's node that a node stands for, or Graph::none for a hub.
  int cell_of(int node) const { return node < start_hub_ ? node / (split_ ? 2 : 1) : Graph::none; }
  /// Whether each loop stands for two tours, one the reverse of the other.
  bool has_two_directions() const;

  Order tour_of(const std::vector<int>& loop) const;

 private:
  int entrance(int cell) const { return split_ ? 2 * cell : cell; }
  int exit(int cell) const { return split_ ? 2 * cell + 1 : cell; }
  bool has_given_end() const;
  bool may_end_on(int cell, bool starting) const;
  std::vector<Graph::Edge> move_edges(Moves moves) const;
  void add_hub_edges(std::vector<Graph::Edge>& edges) const;
  std::vector<Graph::Edge> required_pairs() const;

  const TourProblem& itinerary_;
  bool split_;
  int start_hub_;
  int end_hub_;
  Graph graph_;
  std::vector<int> required_;
};

}  // namespace leaper
