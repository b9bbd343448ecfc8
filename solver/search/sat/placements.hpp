#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "graph/problem.hpp"
#include "support/meter.hpp"

namespace leaper::sat {

/// The formula's first variables, which say that a node holds a number. They are counted from 1, by
/// node and then by number.
///
/// Most placements are easy to prune: the puzzle forbids them, a given displaces them, or no walk
/// through the rest leads from the first number to them and on to the last.
class Placements {
 public:
  enum class Pruning {
    /// A pruned placement has no variable. The formula is small, and is only for our own use.
    assumed,
    /// Every placement has a variable, and unit propagation finds the pruned ones false.
    derived,
  };
  enum class Status : std::uint8_t { open, forbidden, displaced, off_walks };

  /// Throws Error if there would be too many, and Stopped if the meter runs out.
  Placements(const Problem& problem, Pruning pruning, Meter& meter);

  /// The (node, number) of each clue, and of the first and last waypoints.
  const std::vector<std::pair<int, int>>& givens() const { return givens_; }
  Status status(int variable) const { return statuses_[variable - 1]; }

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
  std::vector<Status> statuses_;
  std::vector<std::pair<int, int>> givens_;
};

}  // namespace leaper::sat
