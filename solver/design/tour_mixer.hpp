#pragma once

#include <functional>
#include <vector>

#include "graph/problem.hpp"
#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper::designing {

/// Walks at random among the solutions of a problem, starting from one of them.
class TourMixer {
 public:
  using EndTest = std::function<bool(int node)>;

  /// The problem, the generator and the meter must outlive this.
  TourMixer(const Problem& problem, Order start, Random& random, Meter& meter);

  const Order& tour() const { return tour_; }
  void reset(Order tour);

  /// Walks until no trace of the start should be left.
  void mix();
  /// Changes the tour a little, and tries to leave the end that it moves on a cell that `suits`.
  void nudge(const EndTest& suits);

 private:
  bool is_unconstrained() const;
  bool closes() const;
  int end_node(bool at_head) const { return at_head ? tour_.front() : tour_.back(); }
  void move_end(bool at_head);
  bool move_end_until(bool at_head, const EndTest& suits, int tries);
  bool is_reversible(int begin, int end) const;
  void reverse(int begin, int end);
  void rotate(int begin, int middle, int end);
  void reroute();

  const Problem& problem_;
  const MoveGraph& graph_;
  Random& random_;
  Meter& meter_;
  Order tour_;
  std::vector<int> places_;
};

/// How many of the moves of `a`, taken either way round, `b` does not make.
int moves_apart(const Order& a, const Order& b);

}  // namespace leaper::designing
