#pragma once

#include "draw/scene.hpp"

namespace leaper::draw {

// The pencil marks of a scene's steps.

/// The joins, which go under the grid.
void draw_joins(Surface& surface, const Scene& scene);

/// The cuts, the numbers written, and a frame on each cell that the last step is about.
void draw_findings(Surface& surface, const Scene& scene);

}  // namespace leaper::draw
