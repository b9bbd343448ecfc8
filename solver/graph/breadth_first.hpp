#pragma once

#include <limits>
#include <span>
#include <vector>

namespace leaper {

/// The queue and distances of a breadth-first search. The caller says what leads where:
///
///   search.restart(source);
///   while (!search.done()) {
///     for (const int to : graph.successors(search.next())) search.add(to);
///   }
///
/// A restart costs only as much as the last search reached, so keep one for many small searches.
class BreadthFirst {
 public:
  static constexpr int unreached = std::numeric_limits<int>::max();

  explicit BreadthFirst(int size) : distances_(size, unreached) {}

  /// Nodes added before the first next() are sources, at distance 0.
  void restart() {
    for (const int node : queue_) distances_[node] = unreached;
    queue_.clear();
    head_ = 0;
    next_distance_ = 0;
  }
  void restart(int source) {
    restart();
    add(source);
  }

  /// Reaches a node, one step beyond the latest next(). False if it was reached before.
  bool add(int node) {
    if (has_reached(node)) return false;
    distances_[node] = next_distance_;
    queue_.push_back(node);
    return true;
  }
  bool done() const { return head_ == queue_.size(); }
  /// The nearest node that is yet to be expanded.
  int next() {
    const int node = queue_[head_++];
    next_distance_ = distances_[node] + 1;
    return node;
  }

  bool has_reached(int node) const { return distances_[node] != unreached; }
  int distance(int node) const { return distances_[node]; }
  /// Nearest first.
  std::span<const int> reached() const { return queue_; }

 private:
  std::vector<int> distances_;
  std::vector<int> queue_;
  std::size_t head_ = 0;
  int next_distance_ = 0;
};

}  // namespace leaper
