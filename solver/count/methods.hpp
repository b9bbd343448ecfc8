#pragma once

#include "leaper/count.hpp"

#include "count/tally.hpp"
#include "support/meter.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {

/// A count, of which each item may stand for a solution and its reverse.
struct Counted {
  Tally tally;
  int solutions_each = 1;
};

/// Counts by the method asked for, or the one that suits. The itinerary has no simple obstacle, and
/// has a clue if it is closed. Throws std::bad_alloc if memory runs out.
Counted count_itinerary(const TourProblem& itinerary, Which which, const CountOptions& options,
                        Meter& meter);

}  // namespace leaper
