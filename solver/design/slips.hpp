#pragma once

#include <optional>
#include <vector>

#include "design/conflict.hpp"
#include "design/invalid_clues.hpp"

namespace leaper::designing {

/// One way in which a problem with no solution may have been mistyped.
struct Slip {
  enum class Kind {
    /// There is a solution without the givens, which are seldom more than two.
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
  /// The slips of a single given that were found. If there are none, some larger ones.
  std::vector<Slip> slips;
  /// Every given was either found to be a slip by itself, or proved not to be.
  bool is_complete = false;
  /// Set if the search came upon one.
  std::optional<Conflict> conflict;
};

/// Looks for the smallest slips in a problem with no solution, for a bounded share of work.
Diagnosis find_slips(const Problem& problem, const InvalidClues& invalid, Meter& meter);

/// The problem with the two clues or waypoints in one another's cells.
Problem swapped(Problem problem, int a, int b);

}  // namespace leaper::designing
