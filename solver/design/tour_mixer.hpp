#pragma once

#include <functional>
#include <vector>

#include "graph/breadth_first.hpp"
#include "graph/rotating_path.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper::designing {

/// Walks at random among the solutions of a problem, starting from one of them.
class TourMixer {
 public:
  using EndTest = std::function<bool(int node, bool is_head)>;

  /// The problem, the generator and the meter must outlive this.
  TourMixer(const Problem& problem, Order start, Random& random, Meter& meter);

  const Order& tour() const { return path_.nodes(); }
  void reset(Order tour) { path_ = RotatingPath(std::move(tour)); }

  /// Walks until no trace of the start should be left.
  void mix();
  /// Changes the tour a little, and tries to leave the end that it moves on a cell that `suits`.
  void nudge(const EndTest& suits);

 private:
  /// Calls `make`, and undoes it if that breaks the rules.
  template <typename Change>
  void change(const Problem& rules, Change&& make);
  bool closes() const;
  int end_node(bool at_head) const { return at_head ? path_.head() : path_.tail(); }
  void move_end(bool at_head);
  void move_end_unchecked(bool at_head);
  bool move_end_until(bool at_head, const EndTest& suits, int tries);
  bool is_reversible(int begin, int end) const;
  void reroute();

  const Problem& problem_;
  const MoveGraph& graph_;
  /// The problem with its ends apart, as they are while they move.
  Problem open_;
  Random& random_;
  Meter& meter_;
  RotatingPath path_;
  BreadthFirst freed_;
  bool moves_ends_;
  bool checks_moves_;
};

/// How many of the moves of `a`, taken either way round, `b` does not make.
int moves_apart(const Order& a, const Order& b);

}  // namespace leaper::designing
