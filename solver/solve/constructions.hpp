#pragma once

#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

#include "support/meter.hpp"

namespace leaper {

/// What theorems and constructions say of a valid puzzle without its graph, which may be too large
/// to build. Mostly that is `unknown`. A tour is not yet verified.
PathResult construct_tour(const Puzzle& puzzle, const Piece& piece, Meter& meter);

}  // namespace leaper
