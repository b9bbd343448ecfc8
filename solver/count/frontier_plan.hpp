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
  EdgesAhead(const EdgeChoices& choices, int node)
      : taken(2 - choices.need(node)), all(taken + choices.open_edges(node)) {}

  void pass(bool is_taken) {
    taken -= is_taken ? 1 : 0;
    --all;
  }
  /// Whether a node with `degree` edges so far can end up with two.
  bool can_finish(int degree) const { return degree + taken <= 2 && degree + all >= 2; }

  int taken;
  int all;
};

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
  struct Step {
    int slot = 0;
    std::vector<Neighbour> neighbours;
    /// How many nodes remain after it, if they are all in the frontier; otherwise -1.
    int remaining = -1;
  };

  /// For the edges of `choices` that are not cut, and the nodes in that order.
  FrontierPlan(const EdgeChoices& choices, const std::vector<int>& order);

  std::vector<Step> steps;
  int slots = 0;
};

}  // namespace leaper
