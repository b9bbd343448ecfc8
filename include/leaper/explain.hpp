#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"
#include "leaper/solve.hpp"

namespace leaper {

// A setter's tools. A puzzle that is invalid or too large throws Error.

/// Some of what a puzzle gives away: clues, and links between cells.
struct Givens {
  Clues clues;
  std::set<CellPair> links;

  bool empty() const { return clues.empty() && links.empty(); }
  bool operator==(const Givens&) const = default;
};

/// Explanation::solution_count stops here.
inline constexpr std::uint64_t solution_count_cap = 1000;

struct Explanation {
  Verdict verdict = Verdict::unknown;
  /// False if a limit was reached. What is listed is then true, but may not be all or the least.
  bool complete = false;

  /// If multiple: how many solutions were found. It is all of them if complete and below the cap.
  std::uint64_t solution_count = 0;
  /// If multiple: the cells whose number is not the same in all of those solutions.
  std::vector<Cell> in_doubt;
  /// If multiple: a few givens that would make the puzzle unique. With waypoints, a clue here is
  /// the cell's place on the path, from 1 to N.
  Givens suggested;

  /// If none: givens that no solution can honour together, though it could without any one of
  /// them. Empty if the bare board has no solution.
  Givens conflict;

  /// If unique: the givens of which any one could go, leaving the puzzle unique.
  Givens redundant;
};

/// Says why a puzzle is not unique, or what it could spare if it is.
Explanation explain(const Puzzle& puzzle, const Limits& limits = {});

struct Repair {
  /// What the puzzle was before.
  Verdict verdict = Verdict::unknown;
  /// Proved unique, with its `solution`. Unset if a limit was reached first, or if the bare board
  /// has no solution.
  std::optional<Puzzle> puzzle;
  Givens added;
  Givens removed;
  /// False if a limit was reached.
  bool complete = false;
};

/// Makes a puzzle unique: drops givens that conflict, then adds a few. A unique one is unchanged.
Repair repair(const Puzzle& puzzle, const Limits& limits = {});

/// Repairs a puzzle, then drops givens until none can go. If a limit is reached on the way, the
/// result is still unique, but not complete.
Repair thin(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper
