#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"

namespace leaper {

/// Whether the puzzle is an empty board on which its piece can make every knight's move.
bool allows_knight_tours(const Puzzle& puzzle, const Piece& piece);

/// Why there is no tour, if the puzzle is a plain knight's on an empty board and a theorem says so.
/// It takes no time, however large the board.
std::optional<std::string> knight_obstacle(const Puzzle& puzzle, const Piece& piece);

}  // namespace leaper
