#pragma once

#include "leaper/puzzle.hpp"

#include "formats/json_value.hpp"

namespace leaper::draw {

// What a web page is told of a puzzle; web/types.js describes each field. The page gets the board
// already drawn and every legal move, so it needs neither geometry nor the rules of any piece.

/// Throws Error if a board of that size has too many cells for a page.
void require_viewable(Size size);

/// Thieves around a shaped board are left out if it is `trimmed`. Throws Error if the puzzle has
/// too many cells or moves for a page.
Json board_view(const Puzzle& puzzle, bool trimmed);

}  // namespace leaper::draw
