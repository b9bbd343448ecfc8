#pragma once

#include "graph/problem.hpp"

namespace leaper::search {

/// What tests and benchmarks may vary. No setting changes a verdict.
struct Settings {
  // The optional techniques, each of which bench_techniques switches off to measure it.
  bool edge_pairs = true;
  bool no_subtour = true;
  bool lookahead = true;
  bool restarts = true;

  /// A solution of the problem, against which SolutionAudit checks all reasoning.
  const Order* known_solution = nullptr;
};

}  // namespace leaper::search
