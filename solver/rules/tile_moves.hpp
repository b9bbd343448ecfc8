#pragma once

#include <array>
#include <cstdint>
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
/// of thieves, so a leap is a few shifts that land in a tile and the eight around it.
class TileMoves {
 public:
  enum class Way { forward, backward };
  /// A word for each of 3x3 tiles, in reading order.
  using Around = std::array<std::uint64_t, 9>;

  /// Whether only thieves and edges stop the piece, and no leap is longer than a tile.
  static bool suit(const Board& board, const Piece& piece);

  TileMoves(const Board& board, const Piece& piece);

  /// For each tile, the cells that are on the board and no thieves.
  const std::vector<std::uint64_t>& free_cells() const { return free_; }
  /// How far each tile of an Around is from the middle one.
  const std::array<int, 9>& offsets() const { return offsets_; }
  TileCells locate(Cell cell) const;
  /// The first of `cells`, which must not be empty.
  Cell first_cell(TileCells cells) const;

  /// The cells one move after or before any of `cells`. Thieves are not yet taken out.
  Around spread(TileCells cells, Way way) const;

 private:
  /// A leap by (rows, cols), as the shifts and masks that make it.
  struct Shift {
    Shift(int rows, int cols, int leg_place);

    /// The place in an Around of the cell that must be free, seen from the start.
    int leg;
    /// The top left one of the 2x2 tiles that it lands in.
    int corner;
    int down;
    int right;
    /// The cells that land in the left two.
    std::uint64_t left_part;
  };

  /// For each of the 3x3 steps, the cells of `tile` from which that step is free.
  Around free_steps(int tile) const;

  int tiles_across_;
  std::array<int, 9> offsets_{};
  std::vector<std::uint64_t> free_;
  std::array<std::vector<Shift>, 2> shifts_;
  bool lame_ = false;
};

}  // namespace leaper
