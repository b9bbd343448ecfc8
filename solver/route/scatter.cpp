#include <set>

#include <fmt/format.h>

#include "leaper/error.hpp"
#include "leaper/route.hpp"

#include "support/meter.hpp"
#include "support/random.hpp"

namespace leaper {
namespace {

/// The cells that are no thieves, and must not become any.
std::set<Cell> spared_cells(const Puzzle& puzzle) {
  std::set<Cell> cells;
  if (puzzle.from) cells.insert(*puzzle.from);
  if (puzzle.to) cells.insert(*puzzle.to);
  for (const auto& [cell, number] : puzzle.clues) cells.insert(cell);
  for (const auto& [cell, numbers] : puzzle.allowed) cells.insert(cell);
  for (const auto& [cell, label] : puzzle.labels) cells.insert(cell);
  for (const CellPair& link : puzzle.links) cells.insert({link.first, link.second});
  for (const auto& [tail, head] : puzzle.board.arrows) cells.insert({tail, head});
  std::erase_if(cells, [&](Cell cell) { return puzzle.board.is_thief(cell); });
  return cells;
}

}  // namespace

bool scatter_thieves(Puzzle& puzzle, std::int64_t count, std::uint64_t seed, const Limits& limits) {
  validate(puzzle);
  Board& board = puzzle.board;
  const std::set<Cell> spared = spared_cells(puzzle);
  std::int64_t left = board.size().cells() - board.thief_count() - std::ssize(spared);
  if (count < 0 || count > left) {
    throw Error(fmt::format("there is room for {} more thieves, not {}", left, count));
  }

  // Taking each cell with the chance count / left makes every choice of cells equally likely.
  Random random(seed);
  Meter meter(limits);
  auto next_spared = spared.begin();
  for (Cell cell; count > 0;) {
    if (next_spared != spared.end() && *next_spared == cell) {
      ++next_spared;
    } else if (!board.is_thief(cell) && random.below(left--) < count) {
      if (!meter.spend()) return false;
      board.set_thief(cell);
      --count;
    }
    if (++cell.col == board.cols()) cell = {cell.row + 1, 0};
  }
  return true;
}

}  // namespace leaper
