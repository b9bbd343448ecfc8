#pragma once

#include "logic/technique.hpp"

namespace leaper::logic {

/// What counts as progress for a player. Other deductions are only made on the way to it.
enum class Aim { number, number_or_join };

/// Whether a deduction, not yet written on the sheet, is such progress.
bool achieves(Aim aim, const Notes& notes, const Deduction& deduction);

/// The simplest reasoning found from a sheet that is not full to its next progress, what-if or
/// trial. Among equals it takes one close along the path to the node `near`. The sheet is left as
/// it was, and the chain is empty if the meter runs out.
Chain next_move(Notes& notes, Aim aim, int near);

}  // namespace leaper::logic
