#include "leaper/board.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "rules/moves.hpp"
#include "rules/words.hpp"

namespace leaper {
namespace {

using namespace std::string_view_literals;

constexpr std::array wrap_names{"none"sv, "horizontal"sv, "vertical"sv, "both"sv};
constexpr std::array shape_names{"square"sv, "hex"sv};
constexpr std::array direction_names{"."sv, "N"sv,  "NE"sv, "E"sv, "SE"sv,
                                     "S"sv, "SW"sv, "W"sv,  "NW"sv};

}  // namespace

std::string_view to_string(Wrap wrap) {
  return wrap_names.at(static_cast<std::size_t>(wrap));
}

std::string_view to_string(Shape shape) {
  return shape_names.at(static_cast<std::size_t>(shape));
}

std::string_view to_string(Direction direction) {
  return direction_names.at(static_cast<std::size_t>(direction));
}

Wrap parse_wrap(std::string_view word) {
  return static_cast<Wrap>(choose_word("wrap", word, wrap_names));
}

Shape parse_shape(std::string_view word) {
  return static_cast<Shape>(choose_word("shape", word, shape_names));
}

Direction parse_direction(std::string_view word) {
  return static_cast<Direction>(choose_word("direction", word, direction_names));
}

bool Ray::contains(Cell cell) const {
  if (direction == Direction::none) return cell == start;
  const Leap& step = ride_towards(direction);
  const int steps = std::max(std::abs(cell.row - start.row), std::abs(cell.col - start.col));
  return cell == Cell{start.row + steps * step.rows, start.col + steps * step.cols};
}

std::vector<Cell> Ray::cells(Size size) const {
  std::vector<Cell> line;
  for (Cell cell = start; size.contains(cell);) {
    line.push_back(cell);
    if (direction == Direction::none) break;
    const Leap& step = ride_towards(direction);
    cell = {cell.row + step.rows, cell.col + step.cols};
  }
  return line;
}

std::string to_string(const Ray& ray) {
  return fmt::format("{} {}", to_string(ray.start), to_string(ray.direction));
}

Board::Board(Size size) : size_(size) {
  if (size.rows < 1 || size.cols < 1) {
    throw Error(fmt::format("a board of {} has no cells", to_string(size)));
  }
  if (size.cells() > max_board_cells) {
    throw Error(fmt::format("a board of {} is past the limit of {} cells (16384x16384)",
                            to_string(size), max_board_cells));
  }
}

std::uint64_t Board::thief_bits(Cell first) const {
  if (thief_count_ == 0) return 0;
  const std::size_t word = size_.index(first) / 64;
  const int skipped = static_cast<int>(size_.index(first) % 64);
  const bool runs_on = skipped > 0 && word + 1 < thieves_.size();
  return thieves_[word] >> skipped | (runs_on ? thieves_[word + 1] << (64 - skipped) : 0);
}

void Board::set_thief(Cell cell, bool thief) {
  if (!size_.contains(cell)) {
    throw Error(fmt::format("{} is off the {} board", to_string(cell), to_string(size_)));
  }
  if (is_thief(cell) == thief) return;
  if (thief_count_ == 0) thieves_.assign((size_.cells() + 63) / 64, 0);
  const std::int64_t index = size_.index(cell);
  thieves_[index / 64] ^= std::uint64_t{1} << (index % 64);
  thief_count_ += thief ? 1 : -1;
  if (thief_count_ == 0) thieves_.clear();
}

std::vector<Cell> Board::open_cells() const {
  std::vector<Cell> cells;
  for (int row = 0; row < rows(); ++row) {
    for (int col = 0; col < cols(); ++col) {
      if (is_open({row, col})) cells.push_back({row, col});
    }
  }
  return cells;
}

Board hexagon(int side) {
  constexpr int longest_side = 1000;
  if (side < 1 || side > longest_side) {
    throw Error(fmt::format("a hexagon's side is from 1 to {} cells, not {}", longest_side, side));
  }
  const int middle = side - 1;
  Board board({2 * side - 1, 2 * side - 1});
  board.shape = Shape::hex;
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col) {
      // Each row away from the middle is half a cell shorter at both ends.
      const int half_cells = 2 * (col - middle) + row % 2 - middle % 2;
      if (std::abs(half_cells) + std::abs(row - middle) > 2 * middle) board.set_thief({row, col});
    }
  }
  return board;
}

}  // namespace leaper
