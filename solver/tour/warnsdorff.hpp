#pragma once

#include <cstdint>

#include "leaper/outcome.hpp"

#include "graph/edge_choices.hpp"
#include "support/meter.hpp"

namespace leaper {

/// Backtracking that grows a path from `origin`, trying first the neighbour with the fewest ways
/// on. It gives up after `patience` dead ends. If it finds a tour, `choices` holds it; if it gives
/// up, `choices` holds no more than it has proved.
Outcome backtrack_by_warnsdorff(EdgeChoices& choices, int origin, int patience, Meter& meter);

}  // namespace leaper
