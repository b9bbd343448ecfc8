#pragma once

#include "leaper/outcome.hpp"

#include "route/state_space.hpp"
#include "support/meter.hpp"

namespace leaper {

// Each finds a shortest route between two different cells, of which the first is free at time 0.
// They leave PathResult::reason empty.

PathResult breadth_first_route(const StateSpace& space, Cell from, Cell to, Meter& meter);

PathResult deepening_route(const StateSpace& space, Cell from, Cell to, Meter& meter);

/// For the boards that suit TileMoves.
PathResult tile_route(const Board& board, const Piece& piece, Cell from, Cell to, Meter& meter);

}  // namespace leaper
