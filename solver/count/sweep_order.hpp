#pragma once

#include <vector>

#include "count/sweep_cost.hpp"
#include "graph/cycle_graph.hpp"
#include "graph/edge_choices.hpp"
#include "support/meter.hpp"

namespace leaper {

struct SweepOrder {
  SweepItems items;
  /// As SweepCost guesses it: infinite if the frontier is too wide.
  double cost = 0;
};

// All give the same orders on any machine, unless the meter runs out.

/// Orders of all the nodes: by rows, by columns, by diagonals, and along the moves.
std::vector<SweepItems> plain_orders(const CycleGraph& model, const MoveGraph& moves,
                                     const EdgeChoices& choices, Meter& meter);

SweepOrder cheapest(const std::vector<SweepItems>& orders, SweepCost& cost);

/// An order that costs no more than `start`, and often a tenth as much. An `effort` of 1 suits
/// an order that will be swept; less is enough to compare orders.
SweepOrder annealed(const SweepOrder& start, SweepCost& cost, double effort, Meter& meter);

}  // namespace leaper
