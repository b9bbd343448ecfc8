#pragma once

#include "leaper/puzzle.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

/// The height in cells of a ray's number of one or two digits, outside the board.
inline constexpr double ray_number_size = 0.4;

/// The board's own bounds, and room for the rays' numbers outside it.
Box bounds_of(const Puzzle& puzzle);

/// Draws `allowed` and `rays`.
void draw_number_marks(Surface& surface, const Puzzle& puzzle);

}  // namespace leaper::draw
