// A pattern repeats one or two motifs. Each is drawn along the grid lines from a random corner, and
// copied by the symmetry. A motif may meet its own copies, which makes larger figures, but it keeps
// clear of the others, so that each can be seen as a shape.

#include "design/wall_pattern.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "design/symmetry.hpp"

namespace leaper::designing {
namespace {

using namespace std::string_view_literals;

// Published Zips have about one wall to three cells.
constexpr int cells_per_wall = 3;
constexpr int placings_per_cell = 2;

// "-" draws one wall, and "<" and ">" turn.
constexpr std::array motifs{"--"sv,       "---"sv,   "----"sv,   "->-"sv,
                            "-->-"sv,     "-->--"sv, "--->-"sv,  "->-->-"sv,
                            "-->-->--"sv, "->-<-"sv, "->--<-"sv, "->-<->-"sv};

/// The cells on either side of each wall of a motif. A corner is named by the cell below and right.
std::vector<CellPair> draw_motif(std::string_view motif, Cell corner, Random& random) {
  Cell heading = random.pick(std::array<Cell, 4>{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}});
  const char right = random.one_in(2) ? '>' : '<';
  std::vector<CellPair> walls;
  for (const char stroke : motif) {
    if (stroke != '-') {
      heading = stroke == right ? Cell{heading.col, -heading.row} : Cell{-heading.col, heading.row};
      continue;
    }
    const Cell next{corner.row + heading.row, corner.col + heading.col};
    const Cell cell = std::min(std::exchange(corner, next), next);
    walls.emplace_back(
        cell, heading.row == 0 ? Cell{cell.row - 1, cell.col} : Cell{cell.row, cell.col - 1});
  }
  return walls;
}

std::array<Cell, 2> corners_of(const CellPair& wall) {
  const Cell start = std::max(wall.first, wall.second);
  const bool is_upright = wall.first.row == wall.second.row;
  return {start, is_upright ? Cell{start.row + 1, start.col} : Cell{start.row, start.col + 1}};
}

/// Whether the path could still enter a cell by one side and leave by another.
bool has_two_sides(const Board& board, const Walls& more, Cell cell) {
  const std::array<Cell, 4> beside{{{cell.row - 1, cell.col},
                                    {cell.row + 1, cell.col},
                                    {cell.row, cell.col - 1},
                                    {cell.row, cell.col + 1}}};
  return std::ranges::count_if(beside, [&](Cell other) {
           const CellPair side(cell, other);
           return board.is_open(other) && !board.walls.contains(side) && !more.contains(side);
         }) >= 2;
}

}  // namespace

std::vector<Walls> add_wall_pattern(Puzzle& rules, Symmetry symmetry, Random& random) {
  Board& board = rules.board;
  const Images images(board, symmetry);
  const std::array chosen{random.pick(motifs), random.pick(motifs)};
  std::set<Cell> used_corners;
  const auto use_corners = [&](const Walls& walls) {
    for (const CellPair& wall : walls) {
      for (const Cell corner : corners_of(wall)) used_corners.insert(corner);
    }
  };
  use_corners(board.walls);

  std::vector<Walls> sets;
  std::int64_t room = board.open_count() / cells_per_wall;
  for (std::int64_t left = placings_per_cell * board.open_count(); left > 0 && room > 1; --left) {
    const Cell start{random.below(board.rows() + 1), random.below(board.cols() + 1)};
    Walls walls;
    for (const auto& [a, b] : draw_motif(random.pick(chosen), start, random)) {
      const std::vector<Cell> firsts = images.of(a);
      const std::vector<Cell> seconds = images.of(b);
      for (std::size_t i = 0; i < firsts.size(); ++i) walls.emplace(firsts[i], seconds[i]);
    }
    const auto fits = [&](const CellPair& wall) {
      const auto is_free = [&](Cell corner) { return !used_corners.contains(corner); };
      return board.is_open(wall.first) && board.is_open(wall.second) &&
             !rules.links.contains(wall) && std::ranges::all_of(corners_of(wall), is_free) &&
             has_two_sides(board, walls, wall.first) && has_two_sides(board, walls, wall.second);
    };
    if (std::ssize(walls) > room || !std::ranges::all_of(walls, fits)) continue;
    room -= std::ssize(walls);
    use_corners(walls);
    board.walls.insert(walls.begin(), walls.end());
    sets.push_back(std::move(walls));
  }
  return sets;
}

}  // namespace leaper::designing
