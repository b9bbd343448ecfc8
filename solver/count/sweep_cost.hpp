#pragma once

#include <span>
#include <vector>

#include "count/frontier_plan.hpp"

namespace leaper {

/// Guesses how many states a sweep meets in all. On knights' boards it is about fifty times too
/// high, but evenly so, which is enough to compare orders. It uses only arithmetic that rounds
/// alike on every machine, since shards must agree on the order.
class SweepCost {
 public:
  /// `choices` must outlive this.
  explicit SweepCost(const EdgeChoices& choices);
  /// For orders of the items of `half`. It favours those that settle the degrees of the separator's
  /// `leading` nodes early, since from then on a range of classes holds only its share of the
  /// states.
  SweepCost(const EdgeChoices& choices, const SweepItems& half, std::span<const int> leading);

  const EdgeChoices& choices() const { return choices_; }

  /// It stops adding once it is past `enough`.
  double of(const SweepItems& order, double enough);
  /// The states at the end of the order that of() last went through in full.
  double last_states() const { return last_states_; }

 private:
  struct Node {
    EdgesAhead ahead;
    /// The least and the most edges that it can have so far.
    int least = 0;
    int most = 0;
    /// What it multiplies the states by.
    double ways = 1;
    /// If it is a leading node: its edges in this half that are still ahead.
    int edges_to_settle = 0;
    bool entered = false;
    bool gone = false;
  };

  /// How many states follow from one when a node with that many edges ahead leaves, or else when
  /// one edge is passed.
  static double successors(const Node* leaving, int edges);

  const EdgeChoices& choices_;
  /// A half also pays for the states that it makes before they merge. Bisections differ much in
  /// that, while a whole sweep finds better orders without it.
  bool is_half_ = false;
  std::vector<Node> untouched_;
  std::vector<Node> nodes_;
  double last_states_ = 0;
};

}  // namespace leaper
