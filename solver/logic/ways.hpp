#pragma once

#include <cstddef>
#include <span>

#include "graph/graph.hpp"

namespace leaper::logic {

// A "way" is an edge taken in one direction: twice the edge's number, plus 1 if it runs from the
// higher node to the lower.

constexpr int back(int way) {
  return way ^ 1;
}

/// The ways out of a node, each with the node that it leads to, for a range-based loop.
class WaysOut {
 public:
  struct Item {
    int way;
    int to;
  };

  WaysOut(int from, std::span<const Graph::Arc> arcs) : from_(from), arcs_(arcs) {}

  WaysOut begin() const { return *this; }
  static std::nullptr_t end() { return nullptr; }
  bool operator!=(std::nullptr_t) const { return !arcs_.empty(); }
  Item operator*() const {
    return {2 * arcs_[0].edge + (from_ > arcs_[0].to ? 1 : 0), arcs_[0].to};
  }
  void operator++() { arcs_ = arcs_.subspan(1); }

 private:
  int from_;
  std::span<const Graph::Arc> arcs_;
};

}  // namespace leaper::logic
