#pragma once

#include "count/frontier_plan.hpp"
#include "support/meter.hpp"
#include "tour/loop_model.hpp"

namespace leaper {

/// The cheapest of the plans that sweep the board by rows, by columns, by diagonals and along the
/// moves themselves. `choices` are for the model's graph. If the meter runs out, it is the best so
/// far.
FrontierPlan best_plan(const LoopModel& model, const MoveGraph& moves, const Choices& choices,
                       Meter& meter);

}  // namespace leaper
