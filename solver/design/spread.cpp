#include "design/spread.hpp"

#include <algorithm>

namespace leaper::designing {
namespace {

/// Calls visit(node, shares_side) for each open cell that touches a node's.
template <typename Visit>
void for_each_touching(const Board& board, const MoveGraph& graph, int node, Visit&& visit) {
  const Cell cell = graph.cell(node);
  const int hex_lean = cell.row % 2 == 0 ? -1 : 1;
  for (int rows = -1; rows <= 1; ++rows) {
    for (int cols = -1; cols <= 1; ++cols) {
      const Cell other{cell.row + rows, cell.col + cols};
      if (other == cell || !board.size().contains(other) || graph.node(other) < 0) continue;
      const bool is_straight = rows == 0 || cols == 0;
      if (board.shape == Shape::square || is_straight || cols == hex_lean) {
        visit(graph.node(other), is_straight || board.shape == Shape::hex);
      }
    }
  }
}

}  // namespace

// Cells of one chequerboard colour never share a side, so the first two passes take only those:
// first some that stand wholly apart, and then the rest. Later passes take the cells that are least
// crowded by those taken so far.
void order_for_even_spread(std::vector<GivenSet>& groups, const GivenSet& all, const Board& board,
                           const MoveGraph& graph) {
  if (groups.empty()) return;
  const auto colour = [&](const Given& given) {
    return (graph.cell(given.node).row + graph.cell(given.node).col) % 2;
  };
  const int first_colour = colour(groups.back().front());
  constexpr int side_weight = 3;
  std::vector<int> crowding(graph.size());
  const auto take_up = [&](int node) {
    for_each_touching(board, graph, node, [&](int other, bool shares_side) {
      crowding[other] += shares_side ? side_weight : 1;
    });
  };
  std::vector<bool> is_grouped(graph.size());
  for (const GivenSet& group : groups) {
    for (const Given& given : group) is_grouped[given.node] = true;
  }
  for (const Given& given : all) {
    if (!is_grouped[given.node]) take_up(given.node);
  }
  auto rest = groups.rbegin();
  struct Pass {
    bool takes_any_colour;
    int most_crowding;
  };
  for (const Pass pass :
       {Pass{false, 0}, {false, 4}, {true, 2 * side_weight}, {true, 3 * side_weight}}) {
    for (auto group = rest; group != groups.rend(); ++group) {
      const auto has_room = [&](const Given& given) {
        return crowding[given.node] <= pass.most_crowding;
      };
      if (!pass.takes_any_colour && colour(group->front()) != first_colour) continue;
      if (!std::ranges::all_of(*group, has_room)) continue;
      for (const Given& given : *group) take_up(given.node);
      std::iter_swap(group, rest++);
    }
  }
}

int touching_pairs(const Problem& problem, const Board& board) {
  std::vector<bool> is_clue(problem.size());
  for (const Given& given : all_givens(problem)) {
    if (given.is_clue()) is_clue[given.node] = true;
  }
  int pairs = 0;
  for (int node = 0; node < problem.size(); ++node) {
    if (!is_clue[node]) continue;
    for_each_touching(board, *problem.graph, node, [&](int other, bool shares_side) {
      pairs += int{shares_side && other > node && is_clue[other]};
    });
  }
  return pairs;
}

}  // namespace leaper::designing
