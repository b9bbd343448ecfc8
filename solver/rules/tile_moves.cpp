#include "rules/tile_moves.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "rules/moves.hpp"

namespace leaper {
namespace {

constexpr int side = 8;
// They are then listed in a fraction of a second, and in a hundred megabytes or so.
constexpr std::int64_t most_far_moves = 2'000'000;
constexpr std::uint64_t first_column = 0x0101010101010101;
constexpr std::uint64_t last_column = first_column << (side - 1);

constexpr int place(int rows, int cols) {
  return 3 * (rows + 1) + cols + 1;
}

int tiles_with_frame(int cells) {
  return (cells + side - 1) / side + 2;
}

int reach_of(const Piece& piece) {
  int reach = 0;
  for (const Leap& leap : piece.leaps()) {
    reach = std::max({reach, std::abs(leap.rows), std::abs(leap.cols)});
  }
  return reach;
}

/// The open cells that are near a joined edge or one leap from an arrow, some more than once.
std::vector<Cell> far_move_starts(const Board& board, const Piece& piece) {
  std::vector<Cell> cells;
  const int reach = reach_of(piece);
  for (int depth = 0; depth < reach; ++depth) {
    for (int row = 0; board.wraps_horizontally() && row < board.rows(); ++row) {
      cells.insert(cells.end(), {{row, depth}, {row, board.cols() - 1 - depth}});
    }
    for (int col = 0; board.wraps_vertically() && col < board.cols(); ++col) {
      cells.insert(cells.end(), {{depth, col}, {board.rows() - 1 - depth, col}});
    }
  }
  for (const auto& [tail, head] : board.arrows) {
    for (const Leap& leap : piece.leaps())
      cells.push_back({tail.row - leap.rows, tail.col - leap.cols});
  }
  std::erase_if(cells, [&](Cell cell) { return !board.is_open(cell); });
  return cells;
}

}  // namespace

bool TileMoves::suit(const Board& board, const Piece& piece) {
  const auto rides = [](const Leap& leap) { return leap.rides; };
  const std::int64_t joined_edges = (board.wraps_horizontally() ? 2 * board.rows() : 0) +
                                    (board.wraps_vertically() ? 2 * board.cols() : 0);
  const std::int64_t far_moves =
      (joined_edges * reach_of(piece) + std::ssize(board.arrows)) * std::ssize(piece.leaps());
  // On a thinner board most of the tiles would be frame.
  return std::min(board.rows(), board.cols()) >= side && far_moves <= most_far_moves &&
         board.shape == Shape::square && board.walls.empty() && board.directions.empty() &&
         board.blinking.empty() && reach_of(piece) < side &&
         std::none_of(piece.leaps().begin(), piece.leaps().end(), rides);
}

TileMoves::Shift::Shift(int rows, int cols, int leg_place)
    : leg(leg_place),
      corner(place(rows < 0 ? -1 : 0, cols < 0 ? -1 : 0)),
      down((rows + side) % side * side),
      right((cols + side) % side),
      left_part(first_column * (0xFF >> right)) {}

TileMoves::TileMoves(const Board& board, const Piece& piece)
    : tiles_across_(tiles_with_frame(board.cols())),
      free_(tiles_across_ * tiles_with_frame(board.rows())) {
  for (int at = 0; at < 9; ++at) offsets_[at] = (at / 3 - 1) * tiles_across_ + at % 3 - 1;
  read_thieves(board);
  for (const auto& [tail, head] : board.arrows) arrows_.push_back(locate(tail));
  list_far_moves(board, piece);
  for (const Leap& leap : piece.leaps()) {
    const bool has_leg = leap.lame || leap.hops;
    const Cell leg = has_leg ? Cell{leap.rows / 2, leap.cols / 2} : Cell{};
    const Cell leg_from_end = has_leg ? Cell{leg.row - leap.rows, leg.col - leap.cols} : Cell{};
    auto& shifts = leap.hops ? hops_ : shifts_;
    shifts[0].emplace_back(leap.rows, leap.cols, place(leg.row, leg.col));
    shifts[1].emplace_back(-leap.rows, -leap.cols, place(leg_from_end.row, leg_from_end.col));
    has_legs_ = has_legs_ || has_leg;
  }
}

void TileMoves::read_thieves(const Board& board) {
  for (int row = 0; row < board.rows(); ++row) {
    int tile = locate({row, 0}).tile;
    for (int col = 0; col < board.cols(); col += 64) {
      const int width = std::min(64, board.cols() - col);
      const std::uint64_t free = ~board.thief_bits({row, col}) << (64 - width) >> (64 - width);
      for (int bit = 0; bit < width; bit += side) {
        free_[tile++] |= (free >> bit & 0xFF) << (row % side * side);
      }
    }
  }
}

void TileMoves::list_far_moves(const Board& board, const Piece& piece) {
  const Moves moves(board, piece);
  for (const Cell from : far_move_starts(board, piece)) {
    moves.for_each(from, 0, [&](const Move& move) {
      if (move.to == move.unwrapped) return;
      far_moves_[0].moves.push_back({locate(from), locate(move.to)});
      far_moves_[1].moves.push_back({locate(move.to), locate(from)});
    });
  }
  for (FarMoves& list : far_moves_) {
    if (list.moves.empty()) continue;
    std::stable_sort(list.moves.begin(), list.moves.end(),
                     [](const FarMove& a, const FarMove& b) { return a.from.tile < b.from.tile; });
    list.starts.resize(free_.size() + 1);
    for (const FarMove& move : list.moves) ++list.starts[move.from.tile + 1];
    std::partial_sum(list.starts.begin(), list.starts.end(), list.starts.begin());
  }
}

std::vector<std::uint64_t> TileMoves::open_cells() const {
  std::vector<std::uint64_t> open = free_;
  for (const TileCells& arrow : arrows_) open[arrow.tile] &= ~arrow.bits;
  return open;
}

TileCells TileMoves::locate(Cell cell) const {
  return {(cell.row / side + 1) * tiles_across_ + cell.col / side + 1,
          std::uint64_t{1} << (cell.row % side * side + cell.col % side)};
}

Cell TileMoves::first_cell(TileCells cells) const {
  const int bit = std::countr_zero(cells.bits);
  return {(cells.tile / tiles_across_ - 1) * side + bit / side,
          (cells.tile % tiles_across_ - 1) * side + bit % side};
}

TileMoves::Around TileMoves::free_steps(int tile) const {
  const auto sideways = [&](int middle) {
    const std::uint64_t* free = &free_[middle];
    return std::array{(free[0] & ~last_column) << 1 | (free[-1] & last_column) >> (side - 1),
                      free[0],
                      (free[0] & ~first_column) >> 1 | (free[1] & first_column) << (side - 1)};
  };
  const auto above = sideways(tile - tiles_across_);
  const auto level = sideways(tile);
  const auto below = sideways(tile + tiles_across_);
  Around steps;
#pragma GCC unroll 3
  for (int col = 0; col < 3; ++col) {
    steps[col] = level[col] << side | above[col] >> (64 - side);
    steps[3 + col] = level[col];
    steps[6 + col] = level[col] >> side | below[col] << (64 - side);
  }
  return steps;
}

[[gnu::flatten]] TileMoves::Around TileMoves::spread(TileCells cells, Heading heading) const {
  Around reached{};
  const auto make = [&](const Shift& shift, std::uint64_t moving) {
    const std::uint64_t left = (moving & shift.left_part) << shift.right;
    const std::uint64_t right = (moving & ~shift.left_part) >> (side - shift.right);
    // Two shifts for the lower tiles, as one of 64 places is undefined.
    reached[shift.corner] |= left << shift.down;
    reached[shift.corner + 1] |= right << shift.down;
    reached[shift.corner + 3] |= left >> 1 >> (63 - shift.down);
    reached[shift.corner + 4] |= right >> 1 >> (63 - shift.down);
  };
  const auto& shifts = shifts_[static_cast<int>(heading)];
  if (!has_legs_) {
    for (const Shift& shift : shifts) make(shift, cells.bits);
    return reached;
  }
  const Around legs = free_steps(cells.tile);
  for (const Shift& shift : shifts) make(shift, cells.bits & legs[shift.leg]);
  for (const Shift& hop : hops_[static_cast<int>(heading)]) make(hop, cells.bits & ~legs[hop.leg]);
  return reached;
}

}  // namespace leaper
