#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"

namespace leaper {

/// The piece of a numbered puzzle: the king, unless another is named or the board is hex.
const Piece& numbered_piece(const Puzzle& puzzle);

/// The piece of a route or a tour: the knight, unless another is named or the board is hex.
const Piece& travelling_piece(const Puzzle& puzzle);

/// A note for the user, if the puzzle's piece may not move as its name suggests.
std::optional<std::string> piece_note(const Puzzle& puzzle);

}  // namespace leaper
