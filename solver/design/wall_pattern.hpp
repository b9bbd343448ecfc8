#pragma once

#include <set>
#include <vector>

#include "leaper/design.hpp"

#include "support/random.hpp"

namespace leaper::designing {

using Walls = std::set<CellPair>;

/// Adds runs, corners, cups or steps of walls to a square board, and returns each with its images
/// under the symmetry. The board may be left with no tour.
std::vector<Walls> add_wall_pattern(Puzzle& rules, Symmetry symmetry, Random& random);

}  // namespace leaper::designing
