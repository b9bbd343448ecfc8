#pragma once

#include <optional>

#include "leaper/puzzle.hpp"

#include "search/engine.hpp"

namespace leaper {

/// A knight's tour of the puzzle's board, taken to be empty, built from small blocks in linear
/// time. Nothing if the block round the ends has no tour, or if the meter runs out.
std::optional<Path> knight_tour_from_blocks(const Puzzle& puzzle, Meter& meter, Seed seed = {});

}  // namespace leaper
