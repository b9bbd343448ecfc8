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

/// A slip put right.
struct Mend {
  Slip slip;
  std::vector<Correction> corrections;
  /// With the corrections made. The slip's solution solves it, perhaps among others.
  Problem problem;
};

/// The likeliest mend of each slip, and the likeliest of those first. One that restores `recorded`,
/// which may be empty, is likeliest; then one that leaves few solutions; then a small slip of the
/// pen.
std::vector<Mend> likeliest_mends(const Problem& problem, const std::vector<Slip>& slips,
                                  const Order& recorded, Meter& meter);

/// Corrects the slip's givens to agree with its solution.
Mend mend_of(const Problem& problem, const Slip& slip);

}  // namespace leaper::designing
