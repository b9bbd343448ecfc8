#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/cell.hpp"

namespace leaper {

/// The largest board of any kind: 16384x16384, or any other shape of as many cells.
inline constexpr std::int64_t max_board_cells = std::int64_t{1} << 28;

/// Which edges join: `horizontal` joins left to right, and `vertical` top to bottom.
enum class Wrap { none, horizontal, vertical, both };

/// On a hex board the second, fourth, ... rows sit half a cell to the right.
enum class Shape { square, hex };

/// Where a Signpost cell points, clockwise from the top.
enum class Direction { none, n, ne, e, se, s, sw, w, nw };

std::string_view to_string(Wrap wrap);
std::string_view to_string(Shape shape);
std::string_view to_string(Direction direction);

/// These take any letter case, and throw Error for a word they do not know.
Wrap parse_wrap(std::string_view word);
Shape parse_shape(std::string_view word);
Direction parse_direction(std::string_view word);

/// The line that starts on a cell and runs one way to the board's edge. It never wraps, and
/// nothing stops it.
struct Ray {
  Cell start;
  Direction direction = Direction::none;

  /// For a cell of the board.
  bool contains(Cell cell) const;
  /// From the start on, thieves and arrows included.
  std::vector<Cell> cells(Size size) const;

  bool operator==(const Ray&) const = default;
};

/// "r1c3 SE".
std::string to_string(const Ray& ray);

/// A grid and everything on it that decides where a piece can go.
class Board {
 public:
  Board() = default;
  /// An empty board. Throws Error unless it has from 1 to max_board_cells cells.
  explicit Board(Size size);

  Size size() const { return size_; }
  int rows() const { return size_.rows; }
  int cols() const { return size_.cols; }
  bool wraps_horizontally() const { return wrap == Wrap::horizontal || wrap == Wrap::both; }
  bool wraps_vertically() const { return wrap == Wrap::vertical || wrap == Wrap::both; }

  /// `cell` must be on the board.
  bool is_thief(Cell cell) const {
    const auto index = static_cast<std::size_t>(size_.index(cell));
    return thief_count_ > 0 && (thieves_[index / 64] >> (index % 64) & 1) != 0;
  }
  /// Throws Error if `cell` is off the board.
  void set_thief(Cell cell, bool thief = true);
  std::int64_t thief_count() const { return thief_count_; }

  /// Whether `cell` is on the board and takes a number: it is neither a thief nor an arrow.
  bool is_open(Cell cell) const {
    return size_.contains(cell) && !is_thief(cell) && (arrows.empty() || !arrows.contains(cell));
  }
  std::int64_t open_count() const {
    return size_.cells() - thief_count_ - static_cast<std::int64_t>(arrows.size());
  }
  /// In reading order.
  std::vector<Cell> open_cells() const;

  bool operator==(const Board&) const = default;

  Wrap wrap = Wrap::none;
  Shape shape = Shape::square;
  /// From each arrow's cell to its head.
  std::map<Cell, Cell> arrows;
  /// No step goes directly between these cells.
  std::set<CellPair> walls;
  /// Empty, or one for each cell in reading order; they then take the place of the piece.
  std::vector<Direction> directions;
  /// For routes: the cell is a thief at time t when pattern[t % pattern.size()] is '1'.
  std::map<Cell, std::string> blinking;

 private:
  friend class TileMoves;
  /// Bit k is set if the cell k places after `first`, in reading order, is a thief.
  std::uint64_t thief_bits(Cell first) const;

  Size size_;
  std::int64_t thief_count_ = 0;
  std::vector<std::uint64_t> thieves_;  // A bit a cell; empty while there is no thief.
};

/// A hex board on which thieves leave a regular hexagon with `side` cells along each side: 37 cells
/// for 4, and 127 for 7. Throws Error unless `side` is from 1 to 1000.
Board hexagon(int side);

}  // namespace leaper
