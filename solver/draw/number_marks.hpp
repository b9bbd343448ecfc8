#pragma once

#include "leaper/puzzle.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

/// The board's own bounds, and room for the rays' numbers outside it.
Box bounds_of(const Puzzle& puzzle);

/// Draws `allowed` and `rays`.
void draw_number_marks(Surface& surface, const Puzzle& puzzle);

}  // namespace leaper::draw
