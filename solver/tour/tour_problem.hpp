#pragma once

#include "graph/problem.hpp"
#include "rules/ends.hpp"

namespace leaper {

/// A problem whose ends have been looked up.
struct TourProblem {
  TourProblem(const Puzzle& puzzle, const Piece& piece) : problem(compile(puzzle, piece)) {}

  const MoveGraph& moves() const { return *problem.graph; }
  int size() const { return problem.size(); }

  Problem problem;
  /// The nodes that the tour must start and end on, or Graph::none.
  int first = problem.first();
  int last = problem.last();
};

}  // namespace leaper
