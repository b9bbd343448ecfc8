#pragma once

#include <vector>

#include "graph/cycle_graph.hpp"
#include "graph/edge_choices.hpp"
#include "support/meter.hpp"

namespace leaper {

/// The nodes in the order that a frontier passes them.
struct SweepOrder {
  std::vector<int> nodes;
  /// As SweepCost guesses it: infinite if the frontier is too wide.
  double cost = 0;
};

// Both give the same order on any machine, unless the meter runs out.

/// The cheapest way over the model's graph by rows, columns or diagonals, or along its moves.
SweepOrder plain_order(const CycleGraph& model, const MoveGraph& moves, const EdgeChoices& choices,
                       Meter& meter);

/// An order that costs no more than `start`, and often a tenth as much.
SweepOrder annealed(const SweepOrder& start, const EdgeChoices& choices, Meter& meter);

}  // namespace leaper
