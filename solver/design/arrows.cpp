#include <algorithm>

#include "leaper/explain.hpp"

#include "design/tour_moves.hpp"

namespace leaper {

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
