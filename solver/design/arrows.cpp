#include "design/arrows.hpp"

#include <algorithm>

#include "leaper/explain.hpp"

#include "design/tour_moves.hpp"

namespace leaper {
namespace designing {
namespace {

using CellsOfMove = std::pair<Cell, Cell>;

/// For each arrow that no other points at, the moves that need it. The others come with those.
std::map<Cell, std::vector<CellsOfMove>> moves_by_arrow(const Puzzle& rules) {
  std::map<Cell, std::vector<CellsOfMove>> found;
  for (const auto& arrow : rules.board.arrows) found[arrow.first];
  for (const auto& arrow : rules.board.arrows) found.erase(arrow.second);
  const Moves moves(rules.board, numbered_piece(rules));
  for (const Cell from : rules.board.open_cells()) {
    const auto note = [&](const Move& move) {
      const auto arrow = found.find(move.landing);
      if (arrow == found.end()) return;
      if (moves.between(from, move.to).value_or(move).landing != move.landing) return;
      arrow->second.emplace_back(from, move.to);
    };
    if (rules.trail) {
      moves.for_each_with_trail(from, note);
    } else {
      moves.for_each(from, 0, note);
    }
  }
  return found;
}

}  // namespace

std::optional<Cell> shared_head(const std::map<Cell, Cell>& arrows) {
  std::set<Cell> heads;
  for (const auto& [tail, head] : arrows) {
    if (!heads.insert(head).second) return head;
  }
  return std::nullopt;
}

std::optional<Cell> useless_arrow(const Puzzle& rules) {
  for (const auto& [arrow, moves] : moves_by_arrow(rules)) {
    if (moves.empty()) return arrow;
  }
  return std::nullopt;
}

bool link_through_arrows(const Puzzle& rules, Problem& problem, Random& random) {
  for (const auto& [arrow, moves] : moves_by_arrow(rules)) {
    if (moves.empty()) return false;
    const auto [from, to] = random.pick(moves);
    const CellPair cells(from, to);
    const std::pair link(problem.graph->node(cells.first), problem.graph->node(cells.second));
    if (std::ranges::count(problem.links, link) == 0) problem.links.push_back(link);
  }
  return true;
}

}  // namespace designing

std::vector<Cell> idle_arrows(const Puzzle& puzzle, const Path& solution) {
  std::map<Cell, Cell> idle = puzzle.board.arrows;
  if (idle.empty()) return {};
  const designing::TourMoves moves(puzzle, solution);
  for (int place = 0; place < moves.size(); ++place) {
    const std::optional<Move> move = moves.from(place);
    if (!move) continue;
    for (auto arrow = idle.find(move->landing); arrow != idle.end();) {
      const Cell head = arrow->second;
      idle.erase(arrow);
      arrow = idle.find(head);
    }
  }
  std::vector<Cell> cells;
  cells.reserve(idle.size());
  for (const auto& arrow : idle) cells.push_back(arrow.first);
  return cells;
}

}  // namespace leaper
