#pragma once

#include <vector>

#include "design/givens.hpp"

namespace leaper::designing {

/// Reorders groups of clues so that those which are tried last, and so mostly stay, stand apart
/// from one another and from the clues of `all` that are in no group.
void order_for_even_spread(std::vector<GivenSet>& groups, const GivenSet& all, const Board& board,
                           const MoveGraph& graph);

/// How many pairs of clues or waypoints share a side.
int touching_pairs(const Problem& problem, const Board& board);

}  // namespace leaper::designing
