#pragma once

#include <vector>

#include "graph/problem.hpp"

namespace leaper::designing {

/// Looks for a second solution that swaps two blank cells or walks a run of blanks backwards; or,
/// with waypoints, visits such a run at another time. That is why most clues are needed, and it is
/// far quicker to see than by search or by techniques.
class SimpleSecondSolution {
 public:
  /// The solution must outlive this.
  explicit SimpleSecondSolution(const Order& solution);

  /// Whether there is one that involves `node`. False says nothing.
  bool exists(const Problem& problem, int node) const;

 private:
  bool exists_by_swap(const Problem& problem, int own) const;
  bool exists_by_reversal(const Problem& problem, int own) const;
  bool exists_by_transfer(const Problem& problem, int own) const;
  bool can_insert(const Problem& problem, int begin, int end) const;
  bool fits(const Problem& problem, int begin, int end, int first, int last) const;

  const Order& solution_;
  std::vector<int> places_;
};

}  // namespace leaper::designing
