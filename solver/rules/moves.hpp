#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/piece.hpp"

namespace leaper {

struct Move {
  /// Where the move ends, after any arrows.
  Cell to;
  /// Where the piece came down: `to` itself, or the first arrow.
  Cell landing;
  /// `landing` as if the edges did not join: off the board exactly when the move wraps.
  Cell unwrapped;
};

/// The moves of a piece on a board, computed on demand. The board must outlive this.
class Moves {
 public:
  Moves(const Board& board, const Piece& piece) : board_(board), leaps_(piece.leaps()) {}

  /// Calls visit(Move) for each move from `from` made at `time`. Two moves may end on one cell.
  template <typename Visit>
  void for_each(Cell from, std::int64_t time, Visit&& visit) const {
    for_each(from, time, visit, [](Cell) { return false; });
  }

  /// The same, for a caller that also visits the moves from each cell where covered(Cell) holds.
  /// A ride ends before such a cell, if the piece could ride on from there in the same way.
  template <typename Visit, typename Covered>
  void for_each(Cell from, std::int64_t time, Visit&& visit, Covered&& covered) const {
    for (const Leap& leap : leaps_at(from)) {
      if (leap.lame && !can_land(wrapped(from, leap.rows / 2, leap.cols / 2), time)) continue;
      Cell here = from;
      Cell unwrapped = from;
      do {
        const Cell there = wrapped(here, leap.rows, leap.cols);
        if (!can_land(there, time) || there == from || has_wall(here, there)) break;
        if (leap.rides && !leap.lame && board_.directions.empty() && covered(there)) break;
        here = there;
        unwrapped = {unwrapped.row + leap.rows, unwrapped.col + leap.cols};
        const Cell end = board_.arrows.empty() ? here : after_arrows(here);
        if (end == here || (end != from && is_free(end, time))) visit(Move{end, here, unwrapped});
      } while (leap.rides);
    }
  }

  /// The plainest move between two cells: with no arrow and no wrap, if there is a choice.
  std::optional<Move> between(Cell from, Cell to, std::int64_t time = 0) const;

  /// Whether a cell of the board is no thief at `time`.
  bool is_free(Cell cell, std::int64_t time) const {
    return !board_.is_thief(cell) && (board_.blinking.empty() || !blinks(cell, time));
  }

  /// The piece's leaps, or those that a hex board or the cell's direction puts in their place.
  std::span<const Leap> leaps_at(Cell cell) const {
    if (board_.shape == Shape::square && board_.directions.empty()) return leaps_;
    return board_leaps_at(cell);
  }

  /// The cell that many rows and columns away, over joined edges; nothing if it is off the board.
  std::optional<Cell> step(Cell from, int rows, int cols) const {
    const Cell to = wrapped(from, rows, cols);
    return board_.size().contains(to) ? std::optional(to) : std::nullopt;
  }

 private:
  static int modulo(int value, int size) { return (value % size + size) % size; }

  /// Like step(), but the cell may be off the board. An optional would make every search slower.
  Cell wrapped(Cell from, int rows, int cols) const {
    int row = from.row + rows;
    int col = from.col + cols;
    if (board_.wrap == Wrap::none || board_.size().contains({row, col})) return {row, col};
    if (board_.wraps_vertically()) row = modulo(row, board_.rows());
    if (board_.wraps_horizontally()) col = modulo(col, board_.cols());
    return {row, col};
  }
  bool can_land(Cell cell, std::int64_t time) const {
    return board_.size().contains(cell) && is_free(cell, time);
  }
  bool has_wall(Cell a, Cell b) const {
    return !board_.walls.empty() && board_.walls.contains({a, b});
  }
  bool blinks(Cell cell, std::int64_t time) const;
  Cell after_arrows(Cell cell) const;
  std::span<const Leap> board_leaps_at(Cell cell) const;

  const Board& board_;
  std::vector<Leap> leaps_;
};

/// The ride that a Signpost direction stands for. `direction` is not Direction::none.
const Leap& ride_towards(Direction direction);

}  // namespace leaper
