#pragma once

#include "leaper/puzzle.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

/// The size in cells of the puzzle's smallest label, or 1 if it has none.
double smallest_label(const Puzzle& puzzle);

/// Writes the letters or syllables in reading order, which gives nothing of their text away.
void draw_labels(Surface& surface, const Puzzle& puzzle);

}  // namespace leaper::draw
