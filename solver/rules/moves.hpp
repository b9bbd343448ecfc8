#pragma once

#include <cstdint>
#include <functional>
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

/// One way to make a move when visited cells are obstacles. Its cells are open, and none is the
/// cell that it leaves. "Visited" means that a cell's number is lower than that cell's, so at a
/// closed tour's last move every cell is. Round a joined edge, a leg may be the move's own end.
struct TrailMove : Move {
  /// The cells that must not have been visited: a lame leg, then those that a ride passes over.
  std::span<const Cell> clear;
  /// The cell that must have been visited, for a hopper that has no thief to hop over.
  std::optional<Cell> hurdle;
};

/// A lame leap between open cells that a thief on its leg stops.
struct BlockedLeap {
  Cell from;
  Cell to;
  Cell leg;
};

/// A leap as it lies on one shape of board. On a hex board `cols` counts steps east, and `rows`
/// steps down and to the right.
struct BoardLeap {
  Leap leap;
  /// The first step of a lame piece or a hopper, in the same terms.
  Cell leg;

  auto operator<=>(const BoardLeap&) const = default;
};

/// The moves of a piece on a board, computed on demand. The board must outlive this.
class Moves {
 public:
  Moves(const Board& board, const Piece& piece);

  /// Calls visit(Move) for each move from `from` made at `time`, with no trail. Two moves may end
  /// on one cell.
  template <typename Visit>
  void for_each(Cell from, std::int64_t time, Visit&& visit) const {
    for_each(from, time, visit, [](Cell) { return false; });
  }

  /// The same, for a caller that also visits the moves from each cell where covered(Cell) holds.
  /// A ride ends before such a cell, if the piece could ride on from there in the same way.
  template <typename Visit, typename Covered>
  void for_each(Cell from, std::int64_t time, Visit&& visit, Covered&& covered) const {
    for (const auto& [leap, leg] : leaps_at(from)) {
      const auto never = [](Cell) { return false; };
      const bool has_leg = leap.lame || leap.hops;
      if (has_leg && can_land(wrapped(shifted(from, leg.row, leg.col)), time) == leap.hops)
        continue;
      if (!leap.rides) {
        follow<false>(from, leap, time, visit, never);
      } else if (leap.range == 0 && !has_leg && board_.directions.empty()) {
        follow<true>(from, leap, time, visit, covered);
      } else {
        follow<true>(from, leap, time, visit, never);
      }
    }
  }

  /// Calls `visit` for each way to move from `from` that some trail permits. Several may end on one
  /// cell, and one may ask more than another. TrailMove::clear lasts only for the call.
  void for_each_with_trail(Cell from, const std::function<void(const TrailMove&)>& visit) const;

  /// Whether a trail can change any move: something rides, is lame or hops.
  bool feels_trail() const;

  std::vector<BlockedLeap> blocked_leaps(Cell from) const;

  /// The plainest move between two cells: with no arrow and no wrap, if there is a choice.
  std::optional<Move> between(Cell from, Cell to, std::int64_t time = 0) const;
  /// The same under a trail, which is `from` and the cells for which `visited` holds.
  std::optional<Move> between_with_trail(Cell from, Cell to,
                                         const std::function<bool(Cell)>& visited) const;

  /// Whether a cell of the board is no thief at `time`.
  bool is_free(Cell cell, std::int64_t time) const {
    return !board_.is_thief(cell) && (board_.blinking.empty() || !blinks(cell, time));
  }

  /// The piece's leaps, or the one that the cell's direction puts in their place.
  std::span<const BoardLeap> leaps_at(Cell cell) const {
    if (board_.directions.empty()) return leaps_;
    return signpost_leap(cell);
  }

  /// The cell that many rows and columns away, over joined edges; nothing if it is off the board.
  std::optional<Cell> step(Cell from, int rows, int cols) const {
    const Cell to = wrapped({from.row + rows, from.col + cols});
    return board_.size().contains(to) ? std::optional(to) : std::nullopt;
  }

 private:
  static int modulo(int value, int size) { return (value % size + size) % size; }

  /// Visits the moves of one leap or ride, nearest first. It ends before a cell where stop() holds.
  /// Without `may_ride` there is no loop, which makes a leaper's routes faster.
  template <bool may_ride, typename Visit, typename Stop>
  void follow(Cell from, const Leap& leap, std::int64_t time, Visit&& visit, Stop&& stop) const {
    Cell here = from;
    Cell unwrapped = from;
    int steps = 0;
    do {
      const Cell there = wrapped(shifted(here, leap.rows, leap.cols));
      if (!can_land(there, time) || there == from || has_wall(here, there) || stop(there)) break;
      here = there;
      unwrapped = shifted(unwrapped, leap.rows, leap.cols);
      const Cell end = board_.arrows.empty() ? here : after_arrows(here);
      if (end == here || (end != from && is_free(end, time))) visit(Move{end, here, unwrapped});
    } while (may_ride && leap.rides && ++steps != leap.range);
  }

  /// The cell one BoardLeap away, as if the board had no edges.
  Cell shifted(Cell from, int rows, int cols) const {
    // Every second step down and to the right on a hex board enters the next column.
    const int drift = hex_ ? ((from.row & 1) + rows) >> 1 : 0;
    return {from.row + rows, from.col + cols + drift};
  }
  /// The cell may still be off the board. An optional would make every search slower.
  Cell wrapped(Cell cell) const {
    if (board_.wrap == Wrap::none || board_.size().contains(cell)) return cell;
    if (board_.wraps_vertically()) cell.row = modulo(cell.row, board_.rows());
    if (board_.wraps_horizontally()) cell.col = modulo(cell.col, board_.cols());
    return cell;
  }
  bool can_land(Cell cell, std::int64_t time) const {
    return board_.size().contains(cell) && is_free(cell, time);
  }
  bool has_wall(Cell a, Cell b) const {
    return !board_.walls.empty() && board_.walls.contains({a, b});
  }
  bool blinks(Cell cell, std::int64_t time) const;
  Cell after_arrows(Cell cell) const;
  std::span<const BoardLeap> signpost_leap(Cell cell) const;

  const Board& board_;
  bool hex_;
  std::vector<BoardLeap> leaps_;
};

/// The ride that a Signpost direction stands for. `direction` is not Direction::none.
const Leap& ride_towards(Direction direction);

}  // namespace leaper
