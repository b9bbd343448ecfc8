#include "support/random_tours.hpp"

#include <cstdint>

#include "leaper/route.hpp"

#include "rules/default_piece.hpp"
#include "support/reference.hpp"

namespace leaper::test {

Puzzle random_tour_puzzle(Random& random, int most_cells, RuleMix mix) {
  Puzzle puzzle = random_puzzle(random, most_cells, mix);
  puzzle.piece = Piece(numbered_piece(puzzle));
  if (!random.one_in(4)) {
    puzzle.clues.clear();
    puzzle.waypoints = false;
  }
  if (random.one_in(3)) puzzle.from = random.pick(puzzle.board.open_cells());
  if (random.one_in(3)) puzzle.to = random.pick(puzzle.board.open_cells());
  if (random.one_in(4)) puzzle.closed = !puzzle.closed;
  const bool has_room = puzzle.board.open_count() > 5 && puzzle.clues.empty() &&
                        puzzle.links.empty() && puzzle.allowed.empty() && puzzle.rays.empty() &&
                        puzzle.labels.empty();
  if (has_room && random.one_in(3)) scatter_thieves(puzzle, 1, random.next());
  return puzzle;
}

std::vector<Path> reference_tours(const Puzzle& puzzle) {
  std::vector<Path> tours = reference_solutions(puzzle, SIZE_MAX);
  std::erase_if(tours, [&](const Path& path) {
    return (puzzle.from && path.front() != puzzle.from) || (puzzle.to && path.back() != puzzle.to);
  });
  return tours;
}

}  // namespace leaper::test
