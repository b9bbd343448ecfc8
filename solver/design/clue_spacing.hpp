#pragma once

#include <vector>

#include "design/givens.hpp"
#include "graph/breadth_first.hpp"

namespace leaper::designing {

/// Two clues can stand together only if the piece can get from one to the other in no more moves
/// than their numbers are apart. Most mistyped clues fail this test, which needs no search.
class ClueSpacing {
 public:
  /// The problem must outlive this.
  explicit ClueSpacing(const Problem& problem);

  /// The clues that are too far from the next one up, each with that one.
  std::vector<GivenSet> distant_pairs();
  /// Whether each of two clues would be near enough to its neighbours with the other's number.
  bool allows_swap(int a, int b);

 private:
  bool is_too_far(int rank);

  const Problem& problem_;
  /// The clues' numbers in rising order, and their nodes.
  std::vector<int> numbers_;
  std::vector<int> nodes_;
  BreadthFirst search_;
};

}  // namespace leaper::designing
