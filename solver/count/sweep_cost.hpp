#pragma once

#include <vector>

#include "count/frontier_plan.hpp"

namespace leaper {

/// Guesses how many states a sweep meets in all. On knights' boards it is about a hundred times too
/// high, but evenly so, which is enough to compare orders. It uses only arithmetic that rounds
/// alike on every machine, since shards must agree on the order.
class SweepCost {
 public:
  /// `choices` must outlive this.
  explicit SweepCost(const EdgeChoices& choices);

  /// It stops adding once it is past `enough`.
  double of(const std::vector<int>& order, double enough);

 private:
  struct Node {
    EdgesAhead ahead;
    /// The least and the most edges that it can have so far.
    int least = 0;
    int most = 0;
    /// What it multiplies the states by.
    double ways = 1;
    bool entered = false;
    bool gone = false;
  };

  const EdgeChoices& choices_;
  std::vector<Node> untouched_;
  std::vector<Node> nodes_;
};

}  // namespace leaper
