#pragma once

#include <vector>

#include "leaper/puzzle.hpp"

#include "draw/shapes.hpp"
#include "rules/moves.hpp"

namespace leaper::draw {

/// Where a board's cells lie in the plane. Cells that share a side have centres 1 apart.
class Geometry {
 public:
  /// The board must outlive this.
  explicit Geometry(const Board& board) : board_(board) {}

  /// `cell` may be off the board, here and in the next three.
  Point centre(Cell cell) const;
  Polyline corners(Cell cell) const;
  /// The cells that share a side with `cell`, as if the board had no end.
  std::vector<Cell> touching(Cell cell) const;
  Segment side_between(Cell cell, Cell neighbour) const;

  /// The cells, and a margin for the marks on joined edges.
  Box bounds() const;

  /// The lines that show a move: one, unless it leaves by an edge and enters by the other. They
  /// end where the piece comes down, since an arrow has a line of its own.
  std::vector<Segment> lines_of(Cell from, const Move& move) const;
  /// How many equal steps from centre to centre make the straight line between two cells.
  int steps_between(Cell from, Cell to) const;

 private:
  bool is_hex() const { return board_.shape == Shape::hex; }
  /// The box whose copies tile the plane when the edges join.
  Box tile() const;

  const Board& board_;
};

/// Whether every move is to a cell that touches, if only by a corner, so that a path is a ribbon.
bool moves_by_steps(const Puzzle& puzzle);

/// Whether the thieves around a shaped board can be left out. A piece that only steps never crosses
/// them, and on a hex board they only cut a hexagon from its rows, unless a hopper may use them.
bool hides_outer_thieves(const Puzzle& puzzle);

}  // namespace leaper::draw
