#pragma once

#include <set>
#include <vector>

#include "design/specification.hpp"
#include "design/symmetry.hpp"
#include "support/random.hpp"

namespace leaper::designing {

// What stands on a board besides its clues.

/// Rikudo's outline, with a hole in the middle. A board with no middle row stays as it is.
void cut_hexagon(Board& board);

/// The open cells that could become thieves or arrows.
std::set<Cell> spare_cells(const Puzzle& puzzle, const std::set<Cell>& clue_cells);

/// Whether whole orbits of spare cells can add up to the number of thieves asked for.
bool thieves_fit(const Specification& spec);
/// Likewise.
bool arrows_fit(const Specification& spec);

/// Adds the random thieves and arrows to the touring rules. False if this draw did not fit.
bool add_obstacles(const Specification& spec, Puzzle& rules, Random& random);

/// Points each cell the way that a queen's tour leaves it.
void set_directions(Puzzle& puzzle, const Path& tour);

}  // namespace leaper::designing
