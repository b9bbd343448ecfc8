#pragma once

#include "leaper/puzzle.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

/// Draws what lies on the grid other than numbers: arrows, walls, links, directions, allowed
/// numbers, rays, labels and the patterns of blinking cells.
void draw_marks(Surface& canvas, const Puzzle& puzzle);

}  // namespace leaper::draw
