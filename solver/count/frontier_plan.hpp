#pragma once

#include <cstdint>
#include <vector>

#include "graph/edge_choices.hpp"

namespace leaper {

/// The widest frontier that each size of state can hold.
inline constexpr int slots_in_one_word = 15;
inline constexpr int slots_in_two_words = 24;
inline constexpr int most_frontier_slots = 63;

/// The edges of a node that a sweep has yet to pass.
struct EdgesAhead {
  EdgesAhead() = default;
  EdgesAhead(const EdgeChoices& choices, int node)
      : taken(2 - choices.need(node)), all(taken + choices.open_edges(node)) {}

  void pass(bool is_taken) {
    taken -= is_taken ? 1 : 0;
    --all;
  }
  /// Whether a node with `degree` edges so far can end up with two.
  bool can_finish(int degree) const { return degree + taken <= 2 && degree + all >= 2; }

  int taken = 0;
  int all = 0;
};

/// What a sweep passes, in order. An item below the graph's size is a node; any other, less that
/// size, is an edge between two nodes of the separator.
using SweepItems = std::vector<int>;

/// Calls visit(node, is_taken) for each node that stays when `item` is passed and has one edge
/// fewer ahead of it. is_gone(node) says whether a node has been passed.
template <typename IsGone, typename Visit>
void for_each_reached(const EdgeChoices& choices, int item, const IsGone& is_gone,
                      const Visit& visit) {
  const Graph& graph = choices.graph();
  if (const int edge = item - graph.size(); edge >= 0) {
    visit(graph.edge(edge).a, choices.uses()[edge] == Use::taken);
    visit(graph.edge(edge).b, choices.uses()[edge] == Use::taken);
    return;
  }
  for (const auto& [to, edge] : graph.arcs(item)) {
    const Use use = choices.uses()[edge];
    if (use != Use::cut && !is_gone(to)) visit(to, use == Use::taken);
  }
}

/// The nodes leave the graph one at a time, each choosing its edges to those that remain. The
/// frontier is the remaining nodes that have a neighbour gone; each has a slot in the state.
struct FrontierPlan {
  struct Neighbour {
    int slot = 0;
    /// Bit d says whether, with d edges so far, it can still end up with two if it takes this
    /// edge, or if it does not.
    std::uint8_t may_take = 0;
    std::uint8_t may_skip = 0;
  };
  struct SeparatorNode {
    bool entered = false;
    /// Those of this half that have not been passed.
    int edges_left = 0;
  };
  struct Step {
    /// Of the node that leaves. If it is Graph::none, the step is the edge between two neighbours.
    int slot = Graph::none;
    std::vector<Neighbour> neighbours;
    /// How many nodes remain after it, if they are all in the frontier; otherwise -1.
    int remaining = -1;
    /// The separator after it, by slot. Empty if the step does not reach the separator.
    std::vector<SeparatorNode> separator;
  };

  /// For the edges of `choices` that are not cut. The items are all the nodes, or one half of the
  /// graph; then node i of the separator has slot i from when it enters.
  FrontierPlan(const EdgeChoices& choices, const SweepItems& items,
               const std::vector<int>& separator = {});

  std::vector<Step> steps;
  int slots = 0;
  /// The edges that this half has at each node of the separator.
  std::vector<EdgesAhead> separator_edges;
};

}  // namespace leaper
