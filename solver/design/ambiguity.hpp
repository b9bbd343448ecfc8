#pragma once

#include <optional>
#include <vector>

#include "design/givens.hpp"

namespace leaper::designing {

struct Sample {
  std::vector<Order> solutions;
  Ending ending = Ending::cut_short;
};

/// Up to `most` solutions.
Sample sample_solutions(const Problem& problem, std::size_t most, Meter& meter);

/// For each node, what a clue there would say of this solution: its number, or with waypoints how
/// many come before it.
std::vector<int> clue_values(const Problem& problem, const Order& order);

/// The solution that a single clue comes nearest to telling from the others.
const Order& most_distinctive(const std::vector<Order>& solutions);

/// Gives a few things about `target` until it is the only solution, and returns them. None can be
/// spared unless the meter runs out; if it does so before the problem is unique, nothing is
/// returned. `others` are other solutions that are already known.
std::optional<std::vector<GivenSet>> disambiguate(Problem& problem, const Order& target,
                                                  std::vector<Order> others, Meter& meter);

}  // namespace leaper::designing
