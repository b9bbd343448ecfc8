#pragma once

#include <vector>

#include "leaper/design.hpp"

namespace leaper::designing {

/// Cells that a symmetry maps onto one another.
using Orbit = std::vector<Cell>;

/// Where the motions of a symmetry take cells. Throws Error if the board cannot have it.
class Images {
 public:
  Images(const Board& board, Symmetry symmetry);

  /// In the same order of motions for every cell, itself first. Some may be off the board.
  std::vector<Cell> of(Cell cell) const;

 private:
  int x_of(Cell cell) const { return 2 * cell.col + (is_hex_ ? cell.row & 1 : 0); }

  Symmetry symmetry_;
  bool is_hex_;
  bool is_square_;
  /// Twice the centre. Columns are measured in half cells, as every other hex row is shifted.
  int row_sum_;
  int x_sum_;
};

/// The orbits made of open cells alone. Throws Error if the board cannot have the symmetry.
std::vector<Orbit> open_orbits(const Board& board, Symmetry symmetry);

}  // namespace leaper::designing
