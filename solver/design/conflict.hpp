#pragma once

#include "design/givens.hpp"

namespace leaper::designing {

/// Givens that no solution honours together.
struct Conflict {
  GivenSet givens;
  /// There is a solution without any one of them, the end waypoints aside.
  bool is_minimal = false;
};

/// A conflict in a problem with no solution, shrunk as far as is quick. It has the end waypoints,
/// unless it holds without any waypoint, and it is empty only if the bare board has no solution.
Conflict quick_conflict(const Problem& problem, Meter& meter);

/// Spends a bounded share of work on making it minimal. `needed` are known to be in every conflict.
Conflict shrunk(Conflict conflict, const Problem& problem, const GivenSet& needed, Meter& meter);

}  // namespace leaper::designing
