#pragma once

#include <optional>
#include <vector>

#include "graph/breadth_first.hpp"
#include "graph/problem.hpp"
#include "graph/rotating_path.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper {

/// The search for the longest path, or cycle, of a problem that has no clue but its ends, and no
/// move that depends on the trail.
class LongestPath {
 public:
  /// Both must outlive this, and the ends must be open cells.
  LongestPath(const Problem& problem, Meter& meter);

  /// Goes on for about `work`, or until it is settled.
  void run(std::uint64_t work);
  /// Takes note of a path that was found otherwise, or a proof that none has so many nodes.
  void offer(std::span<const int> path);
  void rule_out(int length);

  /// Empty if none has been found.
  const Order& best() const { return best_; }
  /// No path has more nodes.
  int bound() const { return bound_; }
  bool is_settled() const { return std::ssize(best_) >= bound_; }

 private:
  /// A node of the path that branch and bound is on, and the moves from it that are yet to try.
  struct Branch {
    int node = 0;
    std::vector<int> untried;
  };

  void survey();
  int bound_of_part(std::span<const int> nodes);
  int most_edges(std::span<const int> nodes);
  int even_if_needed(int length, int node) const;
  bool may_start(int node) const;
  int warnsdorff_rank(int node, const RotatingPath& path) const;
  void rotate_and_extend();
  void branch();
  int most_to_come(int first);

  const Problem& problem_;
  const MoveGraph& graph_;
  Meter& meter_;
  Order best_;
  int bound_ = 0;
  /// For each node the bound of its component, and its colour: 0 or 1, or -1 if there are odd
  /// cycles.
  std::vector<int> part_bounds_;
  std::vector<int> colours_;
  RotatingPath wandering_;
  std::int64_t steps_left_ = 0;
  RotatingPath branching_;
  std::vector<Branch> branches_;
  int next_start_ = 0;
  BreadthFirst search_;
  Random random_{0};
};

}  // namespace leaper
