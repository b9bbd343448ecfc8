#pragma once

#include <cstdint>
#include <vector>

#include "graph/two_factor.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper {

/// The cycles of a full 2-factor.
struct Cycles {
  explicit Cycles(const TwoFactor& factor);

  int count() const { return static_cast<int>(starts.size()) - 1; }
  std::span<const int> nodes_of(int cycle) const {
    return {nodes.data() + starts[cycle], nodes.data() + starts[cycle + 1]};
  }

  /// For each node.
  std::vector<int> cycle_of;
  /// One cycle after another, each in order.
  std::vector<int> nodes;
  std::vector<int> starts;
};

/// Joins cycles of a full 2-factor wherever two of them run side by side for one edge. That takes
/// linear time, and on most boards leaves few.
void join_parallel_cycles(TwoFactor& factor, Meter& meter);

/// Joins cycles of a full 2-factor by longer exchanges, chosen at random, until there is one or it
/// has spent `patience` since the last gain. Returns whether there is one.
bool join_all_cycles(TwoFactor& factor, std::uint64_t patience, Random& random, Meter& meter);

}  // namespace leaper
