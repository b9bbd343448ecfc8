#pragma once

#include <optional>
#include <vector>

#include "design/givens.hpp"
#include "design/sample.hpp"

namespace leaper::designing {

/// For each node, what a clue there would say of this solution: its number, or with waypoints how
/// many come before it.
std::vector<int> clue_values(const Problem& problem, const Order& order);

/// The solution that a single clue comes nearest to telling from the others.
const Order& most_distinctive(const std::vector<Order>& solutions);

/// The solution to keep: `recorded` if it is one, or else the most distinctive of `solutions`.
Order target_among(const std::vector<Order>& solutions, const Problem& problem,
                   const Order& recorded);

/// Gives clues of `target` until it is the only solution, and returns them. One can be spared only
/// if that was hard to prove. Nothing if the meter runs out before the problem is unique.
std::optional<std::vector<GivenSet>> disambiguate(Problem& problem, const Puzzle& rules,
                                                  const Order& target, const Sample& known,
                                                  Meter& meter);

}  // namespace leaper::designing
