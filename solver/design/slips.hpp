#pragma once

#include <optional>
#include <vector>

#include "design/conflict.hpp"

namespace leaper::designing {

/// One way in which a problem with no solution may have been miswritten.
struct Slip {
  enum class Kind {
    /// There is a solution without the givens: one, or two.
    stray,
    /// There is a solution if two clues change places.
    swap,
    /// There is a solution if the path starts or ends elsewhere than on this waypoint.
    moved_end,
  };

  Kind kind = Kind::stray;
  GivenSet givens;
  Order solution;
};

struct Diagnosis {
  /// Every slip of one given that was found, or failing that some of the other kinds.
  std::vector<Slip> slips;
  /// Every given was either found to be a slip by itself, or proved not to be.
  bool is_complete = false;
  /// If one had to be found on the way.
  std::optional<Conflict> conflict;
};

/// Looks for the smallest slips in a problem with no solution, for a bounded share of work.
Diagnosis find_slips(const Problem& problem, Meter& meter);

/// The problem with the two clues or waypoints in one another's cells.
Problem swapped(Problem problem, int a, int b);

}  // namespace leaper::designing
