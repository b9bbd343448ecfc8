#pragma once

#include <string>
#include <vector>

#include "design/givens.hpp"

namespace leaper::designing {

/// The clues of a puzzle that repeat or are too large. While there are any it has no solution.
struct InvalidClues {
  bool empty() const { return first.empty(); }

  /// The first such fault: one clue that is too large, or all those with one number.
  GivenSet first;
  /// That fault in words.
  std::string reason;
  /// Smallest sets of clues without which the rest are valid; past a few dozen, only some. The
  /// first leaves the fewest clues too far apart.
  std::vector<GivenSet> removals;
};

/// As compile(), but it takes clues that repeat or are too large, and lists them in `invalid`. The
/// problem may then be searched only without one of the removals.
Problem compile_as_typed(const Puzzle& puzzle, InvalidClues& invalid);

}  // namespace leaper::designing
