#pragma once

#include <algorithm>
#include <vector>

#include "graph/problem.hpp"

namespace leaper {

/// A path that knows each node's place in it, and the ways to rearrange one. It knows no rules: the
/// caller checks that each new step is a move, and Problem::can_renumber().
class RotatingPath {
 public:
  static constexpr int absent = -1;

  /// An empty path in a graph of `size` nodes.
  explicit RotatingPath(int size) : places_(size, absent) {}
  /// A path through all the nodes.
  explicit RotatingPath(Order nodes) : nodes_(std::move(nodes)), places_(nodes_.size()) {
    renumber(0, size());
  }

  int size() const { return static_cast<int>(nodes_.size()); }
  const Order& nodes() const { return nodes_; }
  int operator[](int place) const { return nodes_[place]; }
  int head() const { return nodes_.front(); }
  int tail() const { return nodes_.back(); }
  /// For each node its place, or `absent`.
  const std::vector<int>& places() const { return places_; }
  int place(int node) const { return places_[node]; }

  void push_back(int node) {
    places_[node] = size();
    nodes_.push_back(node);
  }
  void pop_back() {
    places_[tail()] = absent;
    nodes_.pop_back();
  }

  /// Posa's rotation, or backbite, where the tail t is next to the pivot v:
  ///   a..v w..t  ->  a..v t..w
  /// Returns how many nodes it renumbered.
  int backbite_tail(int pivot) { return reverse(place(pivot) + 1, size()); }
  /// Likewise, where the head a is next to v:  a..u v..t  ->  u..a v..t
  int backbite_head(int pivot) { return reverse(0, place(pivot)); }

  int reverse(int begin, int end) {
    std::reverse(nodes_.begin() + begin, nodes_.begin() + end);
    return renumber(begin, end);
  }
  /// Swaps the places from `begin` up to `middle` with those from there up to `end`.
  int rotate(int begin, int middle, int end) {
    std::rotate(nodes_.begin() + begin, nodes_.begin() + middle, nodes_.begin() + end);
    return renumber(begin, end);
  }

 private:
  int renumber(int begin, int end) {
    for (int place = begin; place < end; ++place) places_[nodes_[place]] = place;
    return end - begin;
  }

  Order nodes_;
  std::vector<int> places_;
};

}  // namespace leaper
