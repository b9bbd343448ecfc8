#pragma once

#include <array>
#include <optional>
#include <vector>

#include "count/sweep_order.hpp"

namespace leaper {

/// A graph's edges in two halves that share only the nodes of a separator. Each half has a node
/// that the other does not reach.
struct Bisection {
  double cost() const { return sides[0].cost + sides[1].cost; }

  std::vector<int> separator;
  std::array<SweepOrder, 2> sides;
  /// A guess at the states that both sides end with, which no order of theirs changes.
  double states = 0;
};

/// The cheapest that comes from cutting one of `orders` in the middle, with both sides annealed
/// to suit that many shards.
/// Nothing if the graph is too dense to have one. The same on any machine.
std::optional<Bisection> bisect(const EdgeChoices& choices, const std::vector<SweepItems>& orders,
                                int shards, Meter& meter);

}  // namespace leaper
