#pragma once

#include <set>
#include <string>

#include "leaper/puzzle.hpp"

#include "formats/cell_names.hpp"

namespace leaper::cli {

/// An aligned grid for people to read. Clues stand out from `numbers`, and so do `marked` cells.
std::string grid_text(const Puzzle& puzzle, const Clues& numbers,
                      const std::set<Cell>& marked = {});

/// The same, with `path` numbered from 1.
std::string grid_text(const Puzzle& puzzle, const Path& path, const std::set<Cell>& marked = {});

/// An aligned grid of `numbers`, which are in reading order; a negative one is a blank. It is quick
/// enough for millions of cells.
std::string number_grid_text(const Board& board, const std::vector<int>& numbers);

/// A line for each move of `path`, naming each arrow taken and each edge crossed.
std::string moves_text(const Puzzle& puzzle, const Path& path,
                       Notation notation = Notation::row_column);

}  // namespace leaper::cli
