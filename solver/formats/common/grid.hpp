#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/puzzle.hpp"

#include "formats/common/line.hpp"

namespace leaper {

// Grids in our own four tokens: `.`, a clue, `#` and `>CELL`.

/// The most cells of a pasted grid, and the most numbers and arrows of any grid: 1448x1448.
inline constexpr std::size_t max_listed_cells = std::size_t{1} << 21;

struct Grid {
  /// Its thieves and arrows.
  Board board;
  Clues clues;
  /// The line of each row, for messages. May be empty.
  std::vector<LineNumber> lines;
  /// The grid's only blank, if it has just one and writes it as 0.
  std::optional<Cell> lone_zero;
  /// The cells that have the marker of the start, and those that have the target's.
  std::array<std::vector<Cell>, 2> marked_ends;

  /// Puts one of our tokens on `cell`. Cells come in reading order. Throws Error for any other.
  void put(Cell cell, std::string_view token);
};

/// Reads rows of our tokens with spaces between them.
Grid read_plain_grid(const TextLines& rows);

/// Throws a LineError unless a row has as many cells as it should. `advice` ends its message.
void require_width(LineNumber line, std::size_t cells, std::size_t expected,
                   std::string_view advice = "");

Error wrong_size(Size stated, Size found);

/// N, NE, ... or `.`, or an arrow character.
Direction read_direction(std::string_view token);

/// Reads rows with a direction a cell.
std::vector<Direction> read_directions(const TextLines& rows, Size size);

/// Rows with a word a cell, where . and # are none, as a grid in which # is a thief.
Grid grid_of_labels(const TextLines& rows);
std::map<Cell, std::string> read_labels(const TextLines& rows, Size size);

std::vector<std::string> label_rows(const Board& board, const std::map<Cell, std::string>& labels);
std::vector<std::string> clue_rows(const Board& board, const Clues& clues);
std::vector<std::string> direction_rows(const Board& board);

}  // namespace leaper
