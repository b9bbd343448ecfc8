#pragma once

#include <optional>
#include <vector>

#include "leaper/puzzle.hpp"

#include "rules/default_piece.hpp"
#include "rules/moves.hpp"

namespace leaper::designing {

/// How a tour makes each of its moves. The puzzle and the tour must outlive this.
class TourMoves {
 public:
  TourMoves(const Puzzle& puzzle, const Path& tour)
      : puzzle_(puzzle), tour_(tour), moves_(puzzle.board, numbered_piece(puzzle)) {
    if (!puzzle.trail) return;
    places_.assign(puzzle.board.size().cells(), std::ssize(tour));
    for (int place = 0; place < std::ssize(tour); ++place) places_[index(tour[place])] = place;
  }

  /// With the closing move, if there is one.
  int size() const { return static_cast<int>(tour_.size()) - (puzzle_.closed ? 0 : 1); }

  /// The plainest move from one place to the next, or nothing if the rules allow none.
  std::optional<Move> from(int place) const {
    const Cell to = tour_[(place + 1) % tour_.size()];
    if (!puzzle_.trail) return moves_.between(tour_[place], to);
    return moves_.between_with_trail(tour_[place], to,
                                     [&](Cell cell) { return places_[index(cell)] <= place; });
  }

 private:
  std::int64_t index(Cell cell) const { return puzzle_.board.size().index(cell); }

  const Puzzle& puzzle_;
  const Path& tour_;
  Moves moves_;
  std::vector<std::int64_t> places_;
};

}  // namespace leaper::designing
