#pragma once

#include <map>
#include <optional>

#include "graph/problem.hpp"
#include "support/random.hpp"

namespace leaper::designing {

// A tour takes an arrow if it makes a move that it could not make otherwise.

/// A cell that two arrows point at. A tour enters it once, so it cannot take both.
std::optional<Cell> shared_head(const std::map<Cell, Cell>& arrows);

/// An arrow that no move needs, if there is one.
std::optional<Cell> useless_arrow(const Puzzle& rules);

/// Adds a link for each arrow: a random move that needs it. False if an arrow has no such move.
bool link_through_arrows(const Puzzle& rules, Problem& problem, Random& random);

}  // namespace leaper::designing
