#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace leaper {

/// An undirected graph with numbered edges. Each node lists its edges in their order.
class Graph {
 public:
  static constexpr int none = -1;

  struct Edge {
    int a = 0;
    int b = 0;
  };
  /// An edge, seen from one end.
  struct Arc {
    int to = 0;
    int edge = 0;
  };

  Graph() = default;
  /// No two edges may join the same nodes.
  Graph(int size, std::vector<Edge> edges);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  int edge_count() const { return static_cast<int>(edges_.size()); }
  const Edge& edge(int index) const { return edges_[index]; }
  const std::vector<Edge>& edges() const { return edges_; }
  int across(int index, int node) const { return edges_[index].a ^ edges_[index].b ^ node; }
  std::span<const Arc> arcs(int node) const {
    return {arcs_.data() + starts_[node], arcs_.data() + starts_[node + 1]};
  }
  int degree(int node) const { return starts_[node + 1] - starts_[node]; }
  /// The edge between two nodes, or `none`.
  int edge_between(int a, int b) const;

 private:
  std::vector<Edge> edges_;
  std::vector<int> starts_{0};
  std::vector<Arc> arcs_;
};

/// What is known of an edge: whether the Hamiltonian cycle takes it.
enum class Use : std::uint8_t { open, taken, cut };

/// The nodes of the Hamiltonian cycle whose edges are those taken, from node 0 on.
std::vector<int> trace_cycle(const Graph& graph, const std::vector<Use>& uses);

}  // namespace leaper
