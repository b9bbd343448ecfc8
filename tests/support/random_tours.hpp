#pragma once

#include <cstddef>
#include <vector>

#include "leaper/puzzle.hpp"

#include "support/random_puzzle.hpp"

namespace leaper::test {

inline Puzzle empty_board(Size size, const char* piece, bool closed) {
  return {.board = Board(size), .piece = Piece(piece), .closed = closed};
}

/// A random puzzle with its piece named. Most have lost their clues, and many have been given ends
/// or one more thief, which often leave no tour.
Puzzle random_tour_puzzle(Random& random, int most_cells, RuleMix mix = {});

/// Every solution that honours `from` and `to`, by plain depth-first search.
std::vector<Path> reference_tours(const Puzzle& puzzle);

}  // namespace leaper::test
