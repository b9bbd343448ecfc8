#pragma once

#include <cstdint>
#include <vector>

#include "graph/graph.hpp"

namespace leaper {

/// Edges taken and cut so far, with all that plainly follows: a node has exactly two edges, and a
/// path does not close before it holds every node. EdgeChoices can be undone.
class EdgeChoices {
 public:
  /// The graph must outlive this.
  explicit EdgeChoices(const Graph& graph);

  /// These return false on a contradiction, after which only undo() may be called.
  bool start(const std::vector<int>& required);
  bool decide(int edge, Use use);

  std::size_t mark() const { return trail_.size(); }
  void undo(std::size_t mark);

  const Graph& graph() const { return graph_; }
  const std::vector<Use>& uses() const { return uses_; }
  int open_edges(int node) const { return nodes_[node].open; }
  /// How many more edges the node must take.
  int need(int node) const { return nodes_[node].need; }
  /// For a node in need: the other end of its path, which is itself if it has no edge yet.
  int far_end(int node) const { return nodes_[node].far_end; }
  bool complete() const { return taken_ == graph_.size(); }
  /// How many edges have been decided, undone ones included.
  std::uint64_t work() const { return work_; }

 private:
  struct Node {
    int open = 0;
    int need = 2;
    int far_end = 0;
  };
  struct Step {
    int edge = 0;
    /// The far ends of its two nodes before it was taken.
    int far_a = 0;
    int far_b = 0;
  };

  void record(int edge, Use use);
  bool take(int edge);
  bool settle(int node);
  bool propagate(std::size_t from);

  const Graph& graph_;
  std::vector<Use> uses_;
  std::vector<Node> nodes_;
  std::vector<Step> trail_;
  int taken_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace leaper
