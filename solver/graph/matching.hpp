#pragma once

#include "graph/edge_choices.hpp"
#include "support/meter.hpp"

namespace leaper {

enum class Shortage {
  /// None was found, or the meter ran out.
  unproved,
  /// Some nodes have too few neighbours between them to get two edges each.
  neighbours,
  /// The edges that can be used leave the graph in pieces.
  connections,
};

/// Decides the edges that every 2-factor takes or leaves, and looks for a proof that there is no
/// tour. This holds the arguments from colours and from four rows, for any graph.
Shortage find_shortage(EdgeChoices& choices, Meter& meter);

}  // namespace leaper
