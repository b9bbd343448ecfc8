#pragma once

#include "draw/scene.hpp"

namespace leaper::draw {

// The names of rows and columns, and what only the picture of a route has.

/// The height of those names beside a puzzle, in cells.
inline constexpr double coordinate_size = 0.46;

/// `bounds` with room for the names of the rows and the columns.
Box with_coordinates(const Box& bounds, const Scene& scene);

/// Names them.
void draw_coordinates(Surface& surface, const Scene& scene);

/// Tints each cell by its distance, if the scene has distances. It goes under the grid.
void shade_distances(Surface& surface, const Scene& scene);

/// Writes the distances and the route's times, where the cells have room.
void draw_route_labels(Surface& surface, const Scene& scene);

}  // namespace leaper::draw
