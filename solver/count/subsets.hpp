#pragma once

#include "count/tally.hpp"
#include "support/meter.hpp"
#include "tour/tour_problem.hpp"

namespace leaper {

inline constexpr int most_subset_cells = 256;

/// The solutions of a problem of at most most_subset_cells. If it is closed and can be
/// renumbered, it has a clue.
/// Throws std::bad_alloc if the states outgrow `memory`.
Tally count_by_subsets(const TourProblem& tour, Which which, Shard shard, std::uint64_t memory,
                       Meter& meter);

}  // namespace leaper
