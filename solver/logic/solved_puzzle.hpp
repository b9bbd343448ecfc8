#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graph/allowed_numbers.hpp"
#include "graph/graph.hpp"
#include "graph/problem.hpp"
#include "logic/bit_matrix.hpp"
#include "logic/embedding.hpp"
#include "logic/ways.hpp"

namespace leaper::logic {

/// A puzzle in canonical form: node k is the cell that holds the number k in the solution, counted
/// from whichever end gives the smaller fingerprint. So turned, mirrored and reversed copies of a
/// puzzle are equal here, and every tie between deductions is broken alike in all of them.
class SolvedPuzzle {
 public:
  SolvedPuzzle(const Problem& problem, const Order& solution);
  SolvedPuzzle(SolvedPuzzle&&) = default;

  int size() const { return static_cast<int>(cells.size()); }

  int way_count() const { return 2 * graph_.edge_count(); }
  WaysOut ways(int node) const { return {node, graph_.arcs(node)}; }
  int from(int way) const { return way % 2 == 0 ? graph_.edge(way / 2).a : graph_.edge(way / 2).b; }
  int to(int way) const { return from(back(way)); }
  /// `none` if no move joins them in either direction.
  int way_between(int from, int to) const;
  /// Whether the piece can go this way. If not, it can go back(way).
  bool is_move(int way) const { return is_move_[way] != 0; }

  /// It is worked out when first asked for.
  const Embedding& embedding() const {
    return embedding_ ? *embedding_ : embedding_.emplace(cells, graph_);
  }

  /// Whether a trail affects any move.
  bool has_trail() const { return !conditions_.empty(); }
  /// A move needs one of these. There are none if the trail cannot stop it.
  std::span<const TrailCondition> conditions(int way) const {
    return has_trail() ? std::span(conditions_[way]) : std::span<const TrailCondition>();
  }
  /// The ways whose conditions name a node. Only if has_trail().
  std::span<const int> ways_over(int node) const { return ways_over_[node]; }

  /// Whether allowed numbers or rays keep any number from any cell.
  bool is_restricted() const { return allowed_numbers_.words() > 0; }
  bool allows(int node, int number) const {
    return !is_restricted() || allowed_numbers_.has(node, number);
  }
  /// A row for each node, and a row for each number. Only if is_restricted().
  const BitMatrix& allowed_numbers() const { return allowed_numbers_; }
  const BitMatrix& allowed_places() const { return allowed_places_; }

  /// The next number up (+1) or down (-1), or `none` past the end of an open path.
  int beside(int number, int direction) const {
    const int next = number + direction;
    if (next >= 0 && next < size()) return next;
    return closed ? next - direction * size() : none;
  }
  /// A node's index in `waypoints`, or `none`. Only if there are any.
  int rank_of(int node) const { return ranks_[node]; }
  /// Whether a line from one waypoint straight to another would skip some. A rank may be `none`.
  bool skips_waypoints(int rank, int other_rank) const;
  /// The node of the cell that has this place in the solution as it was given.
  int node_at(int place) const { return reversed ? size() - 1 - place : place; }
  /// A number as the player sees it.
  int shown(int number) const { return node_at(number) + 1; }

  Path cells;
  std::vector<int> clues;
  /// In the order of visiting. A waypoint's index here is its rank.
  std::vector<int> waypoints;
  /// One way of each link.
  std::vector<int> links;
  bool closed = false;
  bool reversed = false;
  /// Every move can be made backwards, trail aside.
  bool two_way = false;
  /// It is solved by drawing lines rather than by counting, as Zip and Signpost are.
  bool by_lines = false;
  /// Equal for copies of one puzzle.
  std::uint64_t fingerprint = 0;

 private:
  void add_ways(const MoveGraph& moves, const std::vector<int>& label);
  void add_conditions(const MoveGraph& moves, const std::vector<int>& label);
  void add_allowed(const AllowedNumbers& allowed, const std::vector<int>& label);

  Graph graph_;
  mutable std::optional<Embedding> embedding_;
  std::vector<int> ranks_;
  std::vector<std::uint8_t> is_move_;
  std::vector<std::vector<TrailCondition>> conditions_;
  /// What the conditions point to.
  std::vector<std::vector<int>> later_nodes_;
  std::vector<std::vector<int>> ways_over_;
  BitMatrix allowed_numbers_;
  BitMatrix allowed_places_;
};

}  // namespace leaper::logic
