#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"
#include "leaper/solve.hpp"

namespace leaper {

// Grades come from a model of the techniques that people use, not from trials with people.
// A puzzle that is invalid or too large throws Error.

/// The hardest kind of reasoning that a puzzle needs. `extreme` needs deep trial and error.
enum class Grade { easy, medium, hard, expert, extreme };

std::string_view to_string(Grade grade);
/// Takes any letter case, and throws Error for a word it does not know.
Grade parse_grade(std::string_view word);

/// A number written in a cell. It counts from 1 to N, even where the clues are waypoints.
struct Placement {
  Cell cell;
  int number = 0;

  bool operator==(const Placement&) const = default;
};

/// Two cells that the path visits one straight after the other, in this order.
struct Lead {
  Cell from;
  Cell to;

  bool operator==(const Lead&) const = default;
};

/// What a what-if pencils in on its way to a contradiction. None of it stays on the board.
struct Supposition {
  /// In the order written.
  std::vector<Placement> numbers;
  std::vector<CellPair> joins;
  std::vector<CellPair> cuts;
  /// The cells where the contradiction shows.
  std::vector<Cell> contradiction;
};

/// One deduction.
struct Step {
  /// Its name in docs/techniques.md: "between", "dead-end".
  std::string technique;
  /// What a player can check against the grid, in whole sentences.
  std::string text;
  /// The cells that it rests on.
  std::vector<Cell> cells;
  /// Unset if the step only joins cells or rules something out.
  std::optional<Placement> placement;

  /// The earlier steps that it rests on, counted from 1, in rising order.
  std::vector<int> needs;
  /// Cells that hold consecutive numbers.
  std::vector<CellPair> joins;
  /// Joins, of this step or an earlier one, whose direction it finds.
  std::vector<Lead> leads;
  /// Cells that do not hold consecutive numbers.
  std::vector<CellPair> cuts;
  /// Numbers that do not go in those cells.
  std::vector<Placement> rules_out;
  /// The cells that it considers and rejects. None of them is in `cells`.
  std::vector<Cell> excluded;
  /// Set for a what-if.
  std::optional<Supposition> supposed;
};

struct TechniqueUse {
  std::string technique;
  int steps = 0;
};

struct GradeResult {
  /// The other fields mean something only if this is `unique`.
  Verdict verdict = Verdict::unknown;
  Grade grade = Grade::easy;
  /// From 1 up to 2 for an easy puzzle, from 2 up to 3 for a medium one, and so on. Like the grade,
  /// it is the same for a rotated, mirrored or reversed puzzle.
  double score = 0;
  /// Those of the walkthrough, simplest first.
  std::vector<TechniqueUse> techniques;
  /// The walkthrough. It places every number that is not given.
  std::vector<Step> steps;
  Path solution;
};

/// Solves the puzzle as a person would, always by the simplest technique that applies.
GradeResult grade(const Puzzle& puzzle, const Limits& limits = {});

struct Hint {
  /// The other fields mean something only if this is `unique`.
  Verdict verdict = Verdict::unknown;
  /// The player's wrong entries. If there are any, there are no steps.
  std::vector<Placement> mistakes;
  /// The last places a number, and the others are the ones it needs. Empty if the grid is full.
  std::vector<Step> steps;
  /// The player's wrong marks. These too leave no steps.
  std::vector<CellPair> wrong_joins;
  std::vector<CellPair> wrong_cuts;
};

/// The next thing to tell a player who has written `progress`, with or without the clues.
/// Throws Error if an entry is not on an open cell.
Hint hint(const Puzzle& puzzle, const Clues& progress = {}, const Limits& limits = {});

/// All that a player has written: numbers, and lines drawn or crossed out between cells.
struct Position {
  Clues numbers;
  std::vector<CellPair> joins;
  std::vector<CellPair> cuts;
};

/// As hint(), for a player who also draws lines: the last step places a number or draws a join,
/// whichever is simpler. Throws Error if a mark is not on open cells.
Hint next_step(const Puzzle& puzzle, const Position& position, const Limits& limits = {});

}  // namespace leaper
