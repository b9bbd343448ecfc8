#pragma once

#include <string>
#include <vector>

#include "leaper/puzzle.hpp"

#include "graph/move_graph.hpp"

namespace leaper {

/// A puzzle's `spells` in terms of its nodes: a number may lie on a node that has its letter. A
/// letter is a label in any letter case, even a syllable, and is known by its index in `names`.
struct Spelling {
  static constexpr int unlabelled = -1;

  /// `spells` must have a label for each node.
  Spelling(const Puzzle& puzzle, const MoveGraph& graph);

  /// Numbers count from 0.
  bool allows(int node, int number) const { return on_node[node] == of_number[number]; }

  std::vector<std::string> names;
  std::vector<int> on_node;
  std::vector<int> of_number;
};

}  // namespace leaper
