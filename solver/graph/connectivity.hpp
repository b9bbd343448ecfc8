#pragma once

#include <vector>

#include "graph/graph.hpp"

namespace leaper {

/// How a graph hangs together.
struct Connectivity {
  /// A node that cannot be reached from node 0, or Graph::none. If there is one, nothing else here
  /// has a meaning.
  int stranded = Graph::none;
  /// The node whose removal leaves the most parts, and how many.
  int bottleneck = 0;
  int parts = 1;
  /// Every node whose removal leaves more than one part.
  std::vector<int> cut_vertices;
  /// For each node 0 or 1, so that every edge changes colour; empty if that cannot be done.
  /// Colour 0 has no fewer nodes than colour 1.
  std::vector<std::uint8_t> colours;
  /// How many more nodes colour 0 has.
  int surplus = 0;
};

/// Of the edges that are not cut. Empty `uses` cut nothing.
Connectivity connectivity_of(const Graph& graph, const std::vector<Use>& uses = {});

}  // namespace leaper
