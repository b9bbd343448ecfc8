#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/piece.hpp"

namespace leaper {

/// Some cells of one 8x8 tile: bit 8 * row + column.
struct TileCells {
  int tile = 0;
  std::uint64_t bits = 0;
};

/// The moves of a leaper from 64 cells at once. The board is cut into 8x8 tiles and framed by tiles
/// of thieves, so a leap is a few shifts that land in a tile and the eight around it. The few moves
/// that cross a joined edge or take an arrow are listed one by one.
class TileMoves {
 public:
  enum class Heading { forward, backward };
  /// A word for each of 3x3 tiles, in reading order.
  using Around = std::array<std::uint64_t, 9>;

  /// A move that no shift makes, the way it is followed.
  struct FarMove {
    TileCells from;
    TileCells to;
  };

  /// Whether the piece leaps less than a tile, only thieves block it, and far moves are few.
  static bool suit(const Board& board, const Piece& piece);

  TileMoves(const Board& board, const Piece& piece);

  /// For each tile, the cells that a move can end on.
  std::vector<std::uint64_t> open_cells() const;
  /// How far each tile of an Around is from the middle one.
  const std::array<int, 9>& offsets() const { return offsets_; }
  TileCells locate(Cell cell) const;
  /// The first of `cells`, which must not be empty.
  Cell first_cell(TileCells cells) const;

  /// The cells one shift after or before any of `cells`, open or not.
  Around spread(TileCells cells, Heading heading) const;
  /// The far moves that leave a tile, or that enter it, turned round.
  std::span<const FarMove> far_moves(int tile, Heading heading) const {
    const FarMoves& list = far_moves_[static_cast<int>(heading)];
    if (list.moves.empty()) return {};
    return {list.moves.data() + list.starts[tile], list.moves.data() + list.starts[tile + 1]};
  }

 private:
  /// A leap by (rows, cols), as the shifts and masks that make it.
  struct Shift {
    Shift(int rows, int cols, int leg_place);

    /// The place in an Around of the leg, seen from the start.
    int leg;
    /// The top left one of the 2x2 tiles that it lands in.
    int corner;
    int down;
    int right;
    /// The cells that land in the left two.
    std::uint64_t left_part;
  };

  struct FarMoves {
    /// Sorted by the tile that they leave.
    std::vector<FarMove> moves;
    std::vector<int> starts;
  };

  void read_thieves(const Board& board);
  void list_far_moves(const Board& board, const Piece& piece);
  /// For each of the 3x3 steps, the cells of `tile` from which that step is free.
  Around free_steps(int tile) const;

  int tiles_across_;
  std::array<int, 9> offsets_{};
  /// For each tile, the cells that are on the board and no thieves.
  std::vector<std::uint64_t> free_;
  std::vector<TileCells> arrows_;
  std::array<FarMoves, 2> far_moves_;
  // For each heading. The leg of a shift must be free, and that of a hop must not.
  std::array<std::vector<Shift>, 2> shifts_;
  std::array<std::vector<Shift>, 2> hops_;
  bool has_legs_ = false;
};

}  // namespace leaper
