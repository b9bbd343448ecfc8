#pragma once

#include <string>
#include <string_view>

#include "leaper/cell.hpp"

namespace leaper {

struct ReadOptions;

/// The three ways to name a cell. On an 8x8 board, r1c2, b8 and 0,1 are one cell.
enum class Notation { row_column, chess, chess_upper, indices };

struct NamedCell {
  Cell cell;
  Notation notation = Notation::row_column;
};

/// Throws Error if `name` is no cell's name, or the cell is off the board.
NamedCell parse_cell(std::string_view name, Size size);

/// Whether it has the form of a cell's name, on whatever board.
bool is_cell_name(std::string_view name);

std::string cell_name(Cell cell, Notation notation, Size size);

/// A column in chess notation: a to z, then aa, ab, and so on.
std::string file_letters(int col);

/// "ROWSxCOLUMNS". Throws Error otherwise.
Size parse_size(std::string_view text);

/// Sets `size` and `hexagon` from "ROWSxCOLUMNS" or from "hexagon-5", the hexagon with 5 cells
/// along each side. Throws Error otherwise.
void parse_size_option(std::string_view text, ReadOptions& options);

}  // namespace leaper
