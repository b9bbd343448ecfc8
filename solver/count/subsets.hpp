#pragma once

#include "count/tally.hpp"
#include "support/meter.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {

inline constexpr int most_subset_cells = 256;

/// The solutions of an itinerary of at most most_subset_cells, which has a clue if it is closed.
/// Throws std::bad_alloc if the states outgrow `memory`.
Tally count_by_subsets(const TourProblem& itinerary, Which which, Shard shard, std::uint64_t memory,
                       Meter& meter);

}  // namespace leaper
