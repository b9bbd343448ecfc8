#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "leaper/puzzle.hpp"

#include "graph/move_graph.hpp"
#include "graph/spelling.hpp"

namespace leaper {

/// Nodes in the order they are visited: order[k] holds the number k + 1.
using Order = std::vector<int>;

/// A numbered puzzle in terms of its move graph. Cheap to copy and alter: the graph is shared.
/// Numbers count from 0 here.
struct Problem {
  static constexpr int blank = -1;

  /// No clues and no other rule.
  explicit Problem(std::shared_ptr<const MoveGraph> move_graph);

  int size() const { return graph->size(); }
  /// The nodes that a clue or a waypoint makes the ends, or Graph::none.
  int first() const;
  int last() const;
  /// Whether a clue or a waypoint says more than that.
  bool has_inner_clues() const;
  /// Whether, clues and waypoints apart, any path of moves that takes the links is a solution. Only
  /// then may a part of one be reversed or shifted, or a closed one be started elsewhere.
  bool can_renumber() const { return !graph->has_conditions() && !restricts_numbers(); }
  /// Whether, likewise, any path can be walked backwards.
  bool can_reverse() const { return graph->two_way() && can_renumber(); }
  bool restricts_numbers() const { return !allowed.empty() || !rays.empty() || spelling; }
  /// Whether an order of all the nodes obeys every rule and clue.
  bool is_solved_by(const Order& order) const;

  /// Makes `from` and `to` clues, unless a clue is in the way or waypoints give the ends. Call it
  /// after taking clues away or changing the waypoints.
  void bind_ends();
  /// Whether a node's clue is one that bind_ends() gives, and so cannot be taken away.
  bool is_bound_end(int node) const;
  /// Why there is no solution, if `from` or `to` could not be bound.
  std::optional<std::string> misplaced_end() const;

  std::shared_ptr<const MoveGraph> graph;
  bool closed = false;
  /// For each node its number, or `blank`.
  std::vector<int> clues;
  /// Nodes to be visited in this order. If there are any, the path starts and ends on them.
  std::vector<int> waypoints;
  /// Nodes that are visited one after the other, either way round.
  std::vector<std::pair<int, int>> links;
  /// For some nodes, the numbers that they may hold. These sets alone count from 1, as written.
  /// Searches read this, `rays` and `spelling` through AllowedNumbers.
  std::map<int, NumberSet> allowed;
  /// For some numbers, the nodes that may hold them.
  std::map<int, std::vector<int>> rays;
  /// Set for a word tour. Like the moves it is a rule, and no clue that could be taken away.
  std::shared_ptr<const Spelling> spelling;
  /// The nodes of the puzzle's `from` and `to`; Graph::none for a cell that is not open.
  std::optional<int> from;
  std::optional<int> to;
};

/// Throws Error if the puzzle is invalid, too large, or has rules that only a route can have.
void validate_numbered(const Puzzle& puzzle);

/// Throws as validate_numbered() does.
Problem compile(const Puzzle& puzzle, const Piece& piece);

/// The same for a puzzle that validate() accepts, but a board without clues may be far larger than
/// a numbered puzzle. Throws Stopped if `meter` runs out.
Problem compile_any_size(const Puzzle& puzzle, const Piece& piece, Meter* meter = nullptr);

}  // namespace leaper
