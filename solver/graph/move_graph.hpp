#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/piece.hpp"
#include "leaper/puzzle.hpp"

#include "graph/connectivity.hpp"
#include "graph/graph.hpp"
#include "graph/trail_conditions.hpp"
#include "support/meter.hpp"

namespace leaper {

class Moves;

/// A board's rules compiled to a directed graph. Its nodes are the open cells, in reading order.
/// Searches see only this, so they know nothing of pieces, wraps or arrows.
class MoveGraph {
 public:
  /// Throws Error if the graph would have more moves than its limit, and Stopped if `meter` runs
  /// out. Only a board larger than a numbered puzzle takes long enough to need one.
  MoveGraph(const Board& board, const Piece& piece, Meter* meter = nullptr)
      : MoveGraph(board, piece, false, meter) {}
  /// With the puzzle's trail: every move that some trail permits, and its conditions.
  MoveGraph(const Puzzle& puzzle, const Piece& piece, Meter* meter = nullptr)
      : MoveGraph(puzzle.board, piece, puzzle.trail, meter) {}
  /// Any graph: node k is cells[k], and moves to successors[k], which may be in any order.
  MoveGraph(Size board_size, std::vector<Cell> cells,
            const std::vector<std::vector<int>>& successors);

  int size() const { return static_cast<int>(cells_.size()); }
  Cell cell(int node) const { return cells_[node]; }
  /// -1 for a thief or an arrow.
  int node(Cell cell) const { return nodes_[board_size_.index(cell)]; }
  Path cells(std::span<const int> nodes) const;

  /// Sorted, with no repeats.
  std::span<const int> successors(int node) const { return forward_.of(node); }
  std::span<const int> predecessors(int node) const {
    return (two_way_ ? forward_ : backward_).of(node);
  }
  bool has_move(int from, int to) const;
  /// Every move has an opposite move. Under a trail their conditions may differ, so see
  /// Problem::can_reverse() before reversing a path.
  bool two_way() const { return two_way_; }

  /// Whether any move depends on the trail.
  bool has_conditions() const { return !conditions_.empty(); }
  /// The ways to make a move, of which one must hold. Empty if it can always be made.
  std::span<const TrailCondition> conditions(int from, int to) const;
  /// The same nodes, with only the moves that can always be made.
  std::shared_ptr<const MoveGraph> without_conditional_moves() const;
  /// Whether there is a move that the trail permits, given is_earlier(node): whether a node's
  /// number is lower than that of `from`.
  template <typename IsEarlier>
  bool can_move(int from, int to, IsEarlier is_earlier) const {
    if (!has_move(from, to)) return false;
    const std::span<const TrailCondition> ways = conditions(from, to);
    const auto holds = [&](const TrailCondition& way) { return way.holds(is_earlier); };
    return ways.empty() || std::any_of(ways.begin(), ways.end(), holds);
  }

  /// The same nodes, with a numbered edge wherever there is a move either way. In each edge a < b,
  /// and a node's arcs are sorted. It is built when first asked for, on any thread.
  const Graph& undirected() const;
  /// Whether an edge of undirected() is a move, starting from its end `from`.
  bool is_move(int edge, int from) const {
    return two_way_ || has_move(from, undirected().across(edge, from));
  }
  /// Of undirected(), and likewise found once.
  const Connectivity& connectivity() const;

 private:
  struct Lists {
    std::span<const int> of(int node) const {
      return {items.data() + starts[node], items.data() + starts[node + 1]};
    }
    bool operator==(const Lists&) const = default;

    std::vector<int> starts{0};
    std::vector<int> items;
  };

  MoveGraph(const Board& board, const Piece& piece, bool trail, Meter* meter);
  void add_plain_moves(const Piece& piece);
  void add_moves(const Board& board, const Piece& piece, bool trail, Meter* meter);
  void add_trail_moves(const Moves& moves, Cell from);
  void end_node();
  void add_predecessors();
  static Lists reversed(const Lists& lists);

  Size board_size_;
  std::vector<Cell> cells_;
  std::vector<int> nodes_;
  Lists forward_;
  Lists backward_;
  bool two_way_ = false;
  TrailConditions conditions_;  // By place in forward_.items.

  // Most published puzzles are solved sooner than these could be built.
  mutable std::once_flag has_undirected_;
  mutable Graph undirected_;
  mutable std::once_flag has_connectivity_;
  mutable Connectivity connectivity_;
};

}  // namespace leaper
