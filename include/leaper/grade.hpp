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
};

/// The next thing to tell a player who has written `progress`, with or without the clues.
/// Throws Error if an entry is not on an open cell.
Hint hint(const Puzzle& puzzle, const Clues& progress = {}, const Limits& limits = {});

}  // namespace leaper
