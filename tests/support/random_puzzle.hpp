#pragma once

#include "leaper/puzzle.hpp"

#include "support/random.hpp"

namespace leaper::test {

/// Which rules a random puzzle may have, beyond the ones that any may.
struct RuleMix {
  static constexpr RuleMix all() { return {true, true, true}; }

  /// Hoppers, ranges, one-way leaps, and any piece on a hex board.
  bool fairy_pieces = false;
  bool trail = false;
  /// Allowed numbers, rays and a text to spell.
  bool candidates = false;
};

/// A valid puzzle of at most `most_cells` cells, with a random mix of the rules of numbered
/// puzzles. Most have a solution; some have been spoiled.
Puzzle random_puzzle(Random& random, int most_cells, RuleMix mix = {});

}  // namespace leaper::test
