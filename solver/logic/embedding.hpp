#pragma once

#include <vector>

#include "leaper/cell.hpp"

#include "logic/bit_matrix.hpp"
#include "logic/ways.hpp"

namespace leaper::logic {

/// A graph as it lies on the page, with a straight line for each edge. If no two lines cross, as in
/// Numbrix, Zip and Rikudo, then no two parts of a path can.
class Embedding {
 public:
  /// Node k of the graph is cells[k].
  Embedding(const Path& cells, const Graph& graph);

  /// Whether each edge joins cells that touch, and crosses no other. If not, the rest is empty.
  bool is_planar() const { return !clockwise_.empty(); }
  /// The next way clockwise out of the same node. Taking clockwise(back(way)) after each way walks
  /// round one face.
  int clockwise(int way) const { return clockwise_[way]; }
  /// The nodes of the outer face in order, but for any that it passes twice.
  const std::vector<int>& rim() const { return rim_; }
  /// A node's index in rim(), or `none`.
  int place_on_rim(int node) const { return rim_places_[node]; }

 private:
  void trace_rim(const Graph& graph, int first_way);

  std::vector<int> clockwise_;
  std::vector<int> rim_;
  std::vector<int> rim_places_;
};

}  // namespace leaper::logic
