#pragma once

#include "count/frontier_plan.hpp"
#include "tour/loop_model.hpp"

namespace leaper {

/// The cheapest of the plans that sweep the board by rows, by columns, by diagonals and along the
/// moves themselves. `choices` are for the model's graph.
FrontierPlan best_plan(const LoopModel& model, const MoveGraph& moves, const Choices& choices);

}  // namespace leaper
