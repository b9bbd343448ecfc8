// Schwenk's theorem: a board has a closed knight's tour unless both sides are odd, the shorter side
// is 1, 2 or 4, or it is 3x4, 3x6 or 3x8.
// graph/arguments/colours.cpp has the argument for four rows.

#include "tour/knight_theory.hpp"

#include <algorithm>
#include <cstdlib>

#include "graph/refutation.hpp"

namespace leaper {
namespace {

/// With no thief to block a leg, a horse is a knight.
bool is_knights(const Leap& leap) {
  return std::abs(leap.rows * leap.cols) == 2;
}

Refutation four_row_obstacle(const Puzzle& puzzle) {
  const bool across = puzzle.board.rows() == 4;
  const auto is_inner = [&](const std::optional<Cell>& end) {
    const int line = !end ? 0 : across ? end->row : end->col;
    return line == 1 || line == 2;
  };
  if (!puzzle.closed && !is_inner(puzzle.from) && !is_inner(puzzle.to)) return std::nullopt;
  return cannot_alternate(across, puzzle.closed);
}

}  // namespace

bool allows_knight_tours(const Puzzle& puzzle, const Piece& piece) {
  if (!puzzle.clues.empty()) return false;
  Board empty(puzzle.board.size());
  empty.wrap = puzzle.board.wrap;
  return puzzle.board == empty && puzzle.links.empty() && !puzzle.waypoints && !puzzle.wait &&
         puzzle.allowed.empty() && puzzle.rays.empty() && puzzle.spells.empty() &&
         piece.is_symmetric() &&
         std::any_of(piece.leaps().begin(), piece.leaps().end(), [&](const Leap& leap) {
           return is_knights(leap) && !leap.hops && !(leap.lame && puzzle.trail);
         });
}

Refutation knight_obstacle(const Puzzle& puzzle, const Piece& piece) {
  const Size size = puzzle.board.size();
  const auto only_leaps = [](const Leap& leap) { return is_knights(leap) && !leap.rides; };
  if (!allows_knight_tours(puzzle, piece) || puzzle.board.wrap != Wrap::none || size.cells() == 1 ||
      !std::all_of(piece.leaps().begin(), piece.leaps().end(), only_leaps)) {
    return std::nullopt;
  }
  const auto [breadth, length] = std::minmax(size.rows, size.cols);
  if (breadth <= 2)
    return "on a board so narrow, no knight's moves connect r1c1 with the cells beside it";

  Colouring colouring{size.cells(), size.cells() % 2};
  if (puzzle.from) colouring.start = (puzzle.from->row + puzzle.from->col) % 2;
  if (puzzle.to) colouring.target = (puzzle.to->row + puzzle.to->col) % 2;
  if (Refutation reason = refute_by_colours(colouring, puzzle.closed)) return reason;

  if (puzzle.closed && breadth == 3 && length <= 8) {
    return "by Schwenk's theorem, 3x4, 3x6 and 3x8 have no closed knight's tour";
  }
  if (puzzle.closed && puzzle.from && puzzle.to &&
      !is_knights({puzzle.from->row - puzzle.to->row, puzzle.from->col - puzzle.to->col})) {
    return cannot_close(*puzzle.to, *puzzle.from);
  }
  return breadth == 4 ? four_row_obstacle(puzzle) : std::nullopt;
}

}  // namespace leaper
