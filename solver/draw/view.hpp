#pragma once

#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

#include "api/json.hpp"

namespace leaper::draw {

// What a web page is told of a puzzle; web/types.js describes each field. The page gets the board
// already drawn and every legal move, so it needs neither geometry nor the rules of any piece.

/// Throws Error if a board of that size has too many cells for a page.
void require_viewable(Size size);

/// Thieves around a shaped board are left out if it is `trimmed`. Throws Error if the puzzle has
/// too many cells or moves for a page.
Json board_view(const Puzzle& puzzle, bool trimmed);

/// A view's cells are known by their place in reading order.
std::vector<int> indices_of(const std::vector<Cell>& cells, Size size);

/// The board, the rules and, if the puzzle is unique, its solution and the hints. Null if a
/// limit was reached before the verdict; if one is reached later, the hints give no reasons.
/// Throws Error if there is no solution.
Json play_view(const Puzzle& puzzle, const Limits& limits);

}  // namespace leaper::draw
