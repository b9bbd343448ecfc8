#pragma once

#include <cstdint>

#include "leaper/puzzle.hpp"

#include "rules/moves.hpp"

namespace leaper {

/// What a route can do and when. The board repeats after a period, so all that matters of a route
/// so far is its state: its last cell, and the time modulo that period.
class StateSpace {
 public:
  /// The puzzle must outlive this. Throws Error if the period or the states are past their limits,
  /// or if a trail could change a move, as a state would then be a whole route.
  explicit StateSpace(const Puzzle& puzzle);

  Size size() const { return size_; }
  std::int64_t states() const { return size_.cells() * period_; }
  /// The state of `cell` at `time` is this plus the cell's index.
  std::int64_t first_state(std::int64_t time) const { return time % period_ * size_.cells(); }
  bool is_free(Cell cell, std::int64_t time) const { return moves_.is_free(cell, time); }

  /// Calls visit(Cell) for each cell where a piece on `from` can be at `time`, one move later, and
  /// maybe twice for one cell. It may leave out moves that can also be made from a `covered` cell.
  template <typename Visit, typename Covered>
  void for_each_next(Cell from, std::int64_t time, Visit&& visit, Covered&& covered) const {
    moves_.for_each(
        from, time, [&](const Move& move) { visit(move.to); },
        [&](Cell cell) { return period_ == 1 && covered(cell); });
    if (wait_ && moves_.is_free(from, time)) visit(from);
  }

 private:
  Moves moves_;
  Size size_;
  std::int64_t period_;
  bool wait_;
};

}  // namespace leaper
