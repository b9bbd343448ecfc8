#pragma once

#include "leaper/count.hpp"

#include "count/tally.hpp"
#include "support/meter.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {

/// Counts by the method asked for, or the one that suits. refute_by_shape() has found nothing, and
/// a closed tour that can be renumbered has a clue. Throws std::bad_alloc if memory runs out.
Tally count_by_method(const TourProblem& tour, Which which, const CountOptions& options,
                      Meter& meter);

}  // namespace leaper
