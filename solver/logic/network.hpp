#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "graph/problem.hpp"

namespace leaper::logic {

inline constexpr int none = -1;

/// One end of a link. Two nodes have a link if a move joins them in either direction.
struct Way {
  int from = 0;
  int to = 0;
  /// The same link seen from `to`.
  int back = 0;
  /// Whether there is a move from `from` to `to`.
  bool is_move = false;
};

/// A puzzle in canonical form: node k is the cell that holds the number k in the solution, counted
/// from whichever end gives the smaller fingerprint. So turned, mirrored and reversed copies of a
/// puzzle are one network, and every tie between deductions is broken alike in all of them.
struct Network {
  Network(const Problem& problem, const Order& solution);

  int size() const { return static_cast<int>(cells.size()); }
  /// `none` if they have no link.
  int way_between(int from, int to) const;
  /// The next number up (+1) or down (-1), or `none` past the end of an open path.
  int beside(int number, int direction) const {
    const int next = number + direction;
    if (next >= 0 && next < size()) return next;
    return closed ? next - direction * size() : none;
  }
  /// Whether a line from one waypoint straight to another would skip some. A rank may be `none`.
  bool skips_waypoints(int rank, int other_rank) const;
  /// The node of the cell that has this place in the solution as it was given.
  int node_at(int place) const { return reversed ? size() - 1 - place : place; }
  /// A number as the player sees it.
  int shown(int number) const { return node_at(number) + 1; }

  Path cells;
  std::vector<Way> ways;
  /// The ways of a node are those from first_way[node] up to first_way[node + 1].
  std::vector<int> first_way;
  std::vector<int> clues;
  std::vector<int> waypoints;
  std::vector<std::pair<int, int>> links;
  bool closed = false;
  bool reversed = false;
  /// It is solved by drawing lines rather than by counting, as Zip and Signpost are.
  bool by_lines = false;
  /// Equal for copies of one puzzle.
  std::uint64_t fingerprint = 0;
};

}  // namespace leaper::logic
