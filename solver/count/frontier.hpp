#pragma once

#include "count/frontier_plan.hpp"
#include "count/tally.hpp"
#include "support/meter.hpp"

namespace leaper {

// Both count the Hamiltonian cycles of a graph, by plans of at most most_frontier_slots. They throw
// std::bad_alloc if the states outgrow the memory of the meter's limits.

/// In one sweep over the whole graph.
Tally count_by_frontier(const FrontierPlan& plan, Shard shard, Meter& meter);

/// In a sweep over each side of a separator, and a join of the two. A shard is a range of classes,
/// and one that does not fit the memory is done in several passes.
Tally count_by_halves(const FrontierPlan& first, const FrontierPlan& second, Shard shard,
                      Meter& meter);

}  // namespace leaper
