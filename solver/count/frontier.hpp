#pragma once

#include "count/frontier_plan.hpp"
#include "count/tally.hpp"
#include "support/meter.hpp"

namespace leaper {

/// The loops of the plan's graph. The plan has at most most_frontier_slots. Throws std::bad_alloc
/// if the states outgrow the memory of the meter's limits.
Tally count_by_frontier(const FrontierPlan& plan, Shard shard, Meter& meter);

}  // namespace leaper
