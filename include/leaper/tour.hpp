#pragma once

#include "leaper/limits.hpp"
#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

/// A path through every open cell that honours `closed`, `from`, `to` and any clues and links.
/// On one thread, the same puzzle gives the same tour. Throws Error if the puzzle is invalid, or
/// too large to search; a knight's tour of an empty board is built instead, and can be of any size.
PathResult find_tour(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper
