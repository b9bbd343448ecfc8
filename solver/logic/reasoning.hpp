#pragma once

// Solving by techniques with no words and no record of reasons: what the designer asks.

#include <cstdint>
#include <span>
#include <vector>

#include "logic/technique.hpp"

namespace leaper::logic {

struct Rating {
  /// The hardest grade of technique that was needed, if nothing is missing.
  Grade grade = Grade::easy;
  /// How many numbers the techniques left unplaced. If none, the solution is the only one.
  int missing = 0;
  /// Those that found something when nothing simpler did. Not all of them need be essential: a
  /// technique is, if the puzzle is not solved with it barred.
  TechniqueSet used;
  /// The sum of Technique::effort over all uses.
  std::int64_t effort = 0;

  /// For a unique puzzle that was rated with every technique that it needs, or else up to expert.
  Grade final_grade() const { return missing == 0 ? grade : Grade::extreme; }
  /// Likewise. See GradeResult::score.
  double score() const;
};

/// Solves as far as the techniques go, with no trial. The result means nothing if the meter runs
/// out.
Rating deduce(Notes& notes, const Repertoire& repertoire);
/// The same, from the clues.
Rating rate(const SolvedPuzzle& puzzle, const Repertoire& repertoire, Meter& meter);

/// The techniques, which are at most hard, solve `puzzle` once all `groups` of facts are added to
/// it. Takes away in turn each group without which they still do, and returns the indices of the
/// others. If the meter runs out, the rest stay.
std::vector<int> needed_groups(const SolvedPuzzle& puzzle, std::span<const Facts> groups,
                               const Repertoire& repertoire, Meter& meter);

}  // namespace leaper::logic
