#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"

#include "graph/problem.hpp"

namespace leaper {

/// Why the puzzle's `from` and `to` cannot be the ends of a solution, if they are blocked or go
/// against each other or a clue.
std::optional<std::string> misplaced_end(const Puzzle& puzzle);

/// A tour to be found or counted: its problem, with `from` and `to` as clues.
struct TourProblem {
  /// The puzzle is valid and has no misplaced end. Throws Error if it is too large, or has rules
  /// that only a route can have, and Stopped if `meter` runs out.
  TourProblem(const Puzzle& puzzle, const Piece& piece, Meter* meter = nullptr);

  const MoveGraph& moves() const { return *problem.graph; }
  int size() const { return problem.size(); }

  Problem problem;
  /// The nodes that the tour must start and end on, or Graph::none.
  int first = Graph::none;
  int last = Graph::none;
};

}  // namespace leaper
