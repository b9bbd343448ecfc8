#pragma once

#include <vector>

#include "leaper/grade.hpp"

#include "logic/technique.hpp"

namespace leaper::logic {

/// What stands on the board before the first step.
struct Start {
  Facts numbers;
  /// The player's joins and cuts. The links need not be among them.
  Facts marks;
};

/// Puts a chain into words. Each step is found again from the numbers written before it and as few
/// earlier marks as will do, and cites those. A step that places no number and that no other needs
/// is dropped from `chain` too, unless it is the last, or draws a join while `keeps_joins`.
std::vector<Step> narrate(const Puzzle& given, const SolvedPuzzle& puzzle, const Start& start,
                          Chain& chain, bool keeps_joins, Meter& meter);

}  // namespace leaper::logic
