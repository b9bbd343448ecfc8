#pragma once

#include "logic/chain.hpp"

namespace leaper::logic {

struct Rating {
  /// The hardest grade of technique that was needed, if nothing is missing.
  Grade grade = Grade::easy;
  /// How many numbers the techniques left unplaced. If none, the solution is the only one.
  int missing = 0;
};

/// Solves as far as the techniques up to `ceiling` go, with no words and no trial. The result
/// means nothing if the meter runs out.
Rating deduce(Notes& notes, Grade ceiling);
/// The same, from the clues.
Rating rate(const Network& network, Grade ceiling, Meter& meter);

/// The grade of a puzzle that is unique.
Grade grade_of(const Network& network, Meter& meter);

/// The shortest reasoning found from a sheet that is not full to its next placement or what-if.
/// It is empty if the meter runs out.
Chain next_move(const Notes& notes);

}  // namespace leaper::logic
