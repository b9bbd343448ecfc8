#pragma once

#include <vector>

#include "design/slips.hpp"

namespace leaper::designing {

/// What takes the place of a wrong given.
struct Correction {
  static constexpr int dropped = -1;

  Given wrong;
  /// The node of the right clue: the wrong one's own, or the one to which its number moves.
  int node = dropped;
};

/// A slip and its corrections.
struct Mend {
  Slip slip;
  std::vector<Correction> corrections;
  /// With the corrections made. The slip's solution solves it, perhaps among others.
  Problem problem;
};

/// The best mend of each slip, ranked. First comes one that `recorded` (which may be empty) solves;
/// then the one that leaves the fewest solutions; of those, the likeliest typing mistake.
std::vector<Mend> likeliest_mends(const Problem& problem, const std::vector<Slip>& slips,
                                  const Order& recorded, Meter& meter);

/// Corrects the slip's givens to agree with its solution.
Mend mend_of(const Problem& problem, const Slip& slip);

}  // namespace leaper::designing
