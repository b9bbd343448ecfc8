#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace leaper {

/// A place on a board, counted from 0 at the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  auto operator<=>(const Cell&) const = default;
};

/// The cell's name counted from 1: "r3c4" for {2, 3}.
std::string to_string(Cell cell);

/// Two cells in no order: (a, b) equals (b, a).
struct CellPair {
  CellPair(Cell a, Cell b) : first(a < b ? a : b), second(a < b ? b : a) {}

  Cell first;
  Cell second;

  auto operator<=>(const CellPair&) const = default;
};

/// Cells in the order they are visited. In a solution, path[k] holds the number k + 1.
using Path = std::vector<Cell>;

struct Size {
  int rows = 0;
  int cols = 0;

  std::int64_t cells() const { return std::int64_t{rows} * cols; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  /// The cell's place in reading order.
  std::int64_t index(Cell cell) const { return std::int64_t{cell.row} * cols + cell.col; }
  Cell cell(std::int64_t index) const {
    return {static_cast<int>(index / cols), static_cast<int>(index % cols)};
  }

  bool operator==(const Size&) const = default;
};

/// "ROWSxCOLUMNS".
std::string to_string(Size size);

}  // namespace leaper
