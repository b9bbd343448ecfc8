// Where every move is one straight step, the moves form a plane graph, and a path cannot cross
// itself. Take four clues round one face, such as the board's edge, that read low, high, low, high.
// The path between the two low ones and the path between the two high ones share no cell, yet they
// would have to cross. So round any face, the clues rise once and fall once.

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "graph/arguments/arguments.hpp"

namespace leaper::arguments {
namespace {

/// A node's neighbours clockwise from the top, or Graph::none.
using Compass = std::array<int, 4>;

/// Empty if some move is no straight step.
std::vector<Compass> plane_embedding(const MoveGraph& graph) {
  std::vector<Compass> around;
  for (int node = 0; node < graph.size(); ++node) {
    around.emplace_back().fill(Graph::none);
    for (const Graph::Arc& arc : graph.undirected().arcs(node)) {
      const int down = graph.cell(arc.to).row - graph.cell(node).row;
      const int right = graph.cell(arc.to).col - graph.cell(node).col;
      if (std::abs(down) + std::abs(right) != 1) return {};
      around.back()[down != 0 ? 1 + down : 2 - right] = arc.to;
    }
  }
  return around;
}

/// `face` has clued nodes, each once, and `ranks` says in which order the path visits them.
Refutation crossing_on(std::vector<int> face, const std::vector<int>& ranks,
                       const Evidence& evidence) {
  const auto rank = [&](int node) { return ranks[node]; };
  std::rotate(face.begin(), std::ranges::min_element(face, {}, rank), face.end());
  for (auto low = face.begin() + 2; low + 1 < face.end(); ++low) {
    if (rank(*low) > rank(low[-1]) || rank(*low) > rank(low[1])) continue;
    return fmt::format("the path between {} and {} would have to cross that between {} and {}",
                       evidence.clue_name(face.front()), evidence.clue_name(*low),
                       evidence.clue_name(low[-1]), evidence.clue_name(low[1]));
  }
  return std::nullopt;
}

}  // namespace

Refutation crossing_paths(const Evidence& evidence) {
  const Problem& problem = evidence.problem;
  if (!problem.has_inner_clues()) return std::nullopt;
  const std::vector<Compass> around = plane_embedding(evidence.graph);
  std::vector<int> ranks = problem.clues;
  if (!problem.waypoints.empty()) std::ranges::fill(ranks, Problem::blank);
  for (int rank = 0; rank < std::ssize(problem.waypoints); ++rank) {
    ranks[problem.waypoints[rank]] = rank;
  }

  std::vector<bool> walked(4 * around.size());
  std::vector<int> last_face(around.size(), -1);
  std::vector<int> face;
  for (int first = 0; first < std::ssize(walked); ++first) {
    face.clear();
    int node = first / 4;
    for (int way = first % 4; around[node][way] != Graph::none && !walked[4 * node + way];) {
      walked[4 * node + way] = true;
      if (ranks[node] != Problem::blank && last_face[node] != first) face.push_back(node);
      last_face[node] = first;
      node = around[node][way];
      for (way = (way + 3) % 4; around[node][way] == Graph::none;) way = (way + 1) % 4;
    }
    if (face.size() < 4) continue;
    if (Refutation why = crossing_on(face, ranks, evidence)) return why;
  }
  return std::nullopt;
}

}  // namespace leaper::arguments
