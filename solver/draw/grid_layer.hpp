#pragma once

#include "leaper/board.hpp"

#include "draw/surface.hpp"

namespace leaper::draw {

struct GridStyle {
  /// Leaves out the thieves that surround a shaped board, unless its edges join.
  bool trimmed = false;
  /// Keeps the thieves and the lines in the background, for a board too large to hold numbers.
  bool faint = false;
};

/// Draws the thieves, the lines between cells, the outline, and the marks on edges that join.
void draw_grid(Surface& canvas, const Board& board, GridStyle style);

}  // namespace leaper::draw
