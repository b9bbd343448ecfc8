#pragma once

#include <span>
#include <vector>

#include "graph/problem.hpp"
#include "support/meter.hpp"

namespace leaper::sat {

/// The formula's first variables: one for each number that each node might hold, counted from 1 by
/// node and then by number. A placement has none if a clue, a set of allowed numbers or a ray
/// forbids it, or if no walk through such placements leads from the first number to it and on to
/// the last. That is all the reasoning that is done outside the formula.
class Placements {
 public:
  /// Throws Error if there would be too many, and Stopped if the meter runs out.
  Placements(const Problem& problem, Meter& meter);

  int count() const { return static_cast<int>(numbers_.size()); }
  /// In rising order.
  std::span<const int> numbers(int node) const {
    return std::span(numbers_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }
  /// The variable that says that `node` holds `number`, or Cnf::never.
  int holds(int node, int number) const;
  /// The clause that every solution but this one satisfies.
  std::vector<int> differs_from(const Order& order) const;

 private:
  std::vector<int> starts_{0};
  std::vector<int> numbers_;
};

}  // namespace leaper::sat
