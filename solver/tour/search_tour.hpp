#pragma once

#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

#include "support/meter.hpp"

namespace leaper {

/// A tour of any board, not yet verified. The puzzle is valid and has no misplaced end.
PathResult search_tour(const Puzzle& puzzle, Meter& meter);

}  // namespace leaper
