#pragma once

#include <vector>

#include "leaper/design.hpp"

namespace leaper::designing {

/// Cells that a symmetry maps onto one another.
using Orbit = std::vector<Cell>;

/// The orbits made of open cells alone. Throws Error if the board cannot have the symmetry.
std::vector<Orbit> open_orbits(const Board& board, Symmetry symmetry);

}  // namespace leaper::designing
