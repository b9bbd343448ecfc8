#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"
#include "leaper/solve.hpp"

namespace leaper {

// A setter's tools. A puzzle that is invalid or too large throws Error, but one in which a clue
// repeats or is too large is taken as one with no solution.

/// Some of what a puzzle gives away: clues, links between cells, allowed numbers and rays.
struct Givens {
  Clues clues;
  std::set<CellPair> links;
  /// Cells, each for its entry in Puzzle::allowed.
  std::set<Cell> allowed;
  /// Numbers, each for its entry in Puzzle::rays.
  std::set<int> rays;

  std::size_t size() const { return clues.size() + links.size() + allowed.size() + rays.size(); }
  bool empty() const { return size() == 0; }
  bool operator==(const Givens&) const = default;
};

/// A clue that may have been mistyped.
struct Suspect {
  Cell cell;
  int number = 0;
  /// The cell's number in a solution without the clue. With waypoints, its place on the path.
  int instead = 0;

  bool operator==(const Suspect&) const = default;
};

/// A change to the clues after which there is a solution.
struct ClueMend {
  /// "Change 68 in r4c8 to 63".
  std::string text;
  /// The cells of the wrong clues.
  std::vector<Cell> cells;
  /// The new number of each cell that changes, or 0 if its clue goes.
  std::map<Cell, int> edits;
};

/// Explanation::solution_count stops here.
inline constexpr std::uint64_t solution_count_cap = 1000;

struct Explanation {
  Verdict verdict = Verdict::unknown;
  /// False if a limit was reached, or the share of work that finding a slip or shrinking a conflict
  /// may take. What is listed is then true, but may not be all or the least.
  bool complete = false;

  /// If multiple: how many solutions were found. It is all of them if complete and below the cap.
  std::uint64_t solution_count = 0;
  /// If multiple: the cells whose number is not the same in all of those solutions.
  std::vector<Cell> in_doubt;
  /// If multiple: a few givens that would make the puzzle unique. With waypoints, a clue here is
  /// the cell's place on the path, from 1 to N.
  Givens suggested;

  /// If none: givens that no solution can honour together. If `conflict_is_minimal`, it could
  /// without any one of them. Empty if the bare board has no solution.
  Givens conflict;

  /// If unique: the givens of which any one could go, leaving the puzzle unique.
  Givens redundant;

  /// If none: the clues without any single one of which there is a solution, the likeliest first.
  std::vector<Suspect> suspects;
  /// If none: the other givens of which that is true.
  Givens other_suspects;
  /// If none, and no one given is to blame: two clues without which there is a solution, if two
  /// were found. Where they were swapped, each has the other's number `instead`.
  std::vector<Suspect> suspect_pair;
  /// If none: the smallest mend that was found, in whole sentences. Otherwise empty.
  std::string mend;
  /// If none: why, where there is a simple reason.
  std::string reason;
  bool conflict_is_minimal = false;

  /// If unique: the arrows that the solution does not need to take.
  std::vector<Cell> idle_arrows;

  /// If none: how to correct each suspect, or the pair, the likeliest first.
  std::vector<ClueMend> mends;
};

/// Says why a puzzle is not unique, or what it could spare if it is.
Explanation explain(const Puzzle& puzzle, const Limits& limits = {});

/// The parts of an explanation that take long, for a caller that will not show them all.
struct ExplanationParts {
  bool suggested = true;
  /// If false, a conflict is looked for only where no mend was found.
  bool conflict_beside_mend = true;
};

Explanation explain_parts(const Puzzle& puzzle, ExplanationParts parts, const Limits& limits = {});

/// The arrows that a solution of the puzzle does not need to take, in reading order.
std::vector<Cell> idle_arrows(const Puzzle& puzzle, const Path& solution);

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
  /// `added` and `removed` in words, a phrase each: "changed 37 in r3c4 to 31".
  std::vector<std::string> changes;
};

/// Makes a puzzle unique. It corrects the fewest givens that it can find to blame, or drops them,
/// and then adds a few if need be. A unique one is unchanged.
Repair repair(const Puzzle& puzzle, const Limits& limits = {});

/// Repairs a puzzle, then drops givens until none can go. If a limit is reached on the way, the
/// result is still unique, but not complete.
Repair thin(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper
