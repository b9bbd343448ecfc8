#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"
#include "leaper/solve.hpp"

namespace leaper::test {

struct Comparison {
  /// The SAT method's, or `unknown` if that, clause learning or the reference gave up.
  Verdict verdict = Verdict::unknown;
  /// How another way of searching differed from it.
  std::optional<std::string> fault;
};

/// Lists a puzzle's solutions, up to a cap, in every way we have: CaDiCaL, clause learning on one
/// thread and on two, backtracking, shards, and on a small board plain depth-first search. It also
/// asks the designer's question about the first.
Comparison compare_searches(const Puzzle& puzzle);

}  // namespace leaper::test
