#pragma once

#include <vector>

#include "search/domains.hpp"
#include "search/nogood.hpp"
#include "search/propagators/support.hpp"

namespace leaper::search {

/// Cuts an edge that is in no pair that can pass through a cell, and uses one that is in them all.
class EdgePairs {
 public:
  explicit EdgePairs(const Model& model);

  /// Queues a cell whose numbers, edges or neighbours' numbers have changed.
  void wake(int cell) {
    stack_[size_] = cell;
    size_ += 1 - queued_[cell];
    queued_[cell] = 1;
  }

  bool idle() const { return size_ == 0; }
  /// Revises cells until one of them changes an edge.
  void propagate(Domains& domains, const Support& support);
  void clear() {
    while (!idle()) pop();
  }

  /// Of Rule::edge_pairs, with the event undone.
  static void explain(const Domains& domains, const Event& event, Nogood& nogood);

 private:
  int pop() {
    const int cell = stack_[--size_];
    queued_[cell] = 0;
    return cell;
  }

  std::vector<int> stack_;
  std::vector<int> queued_;
  int size_ = 0;
};

}  // namespace leaper::search
