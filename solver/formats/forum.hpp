#pragma once

#include <string>

#include "formats/common/draft.hpp"

namespace leaper {

// The encoding of forum.enjoysudoku.com: three characters a cell, with no separator.

/// Reads `lines` into the draft, or returns false if they are not in this encoding.
bool read_forum(const TextLines& lines, const ReadOptions& options, Draft& draft);

/// These throw Error for a puzzle that the format cannot hold.
std::string write_forum(const Puzzle& puzzle);
/// For each number its cell's place in reading order, or -1 if it is no clue.
std::string write_moves(const Puzzle& puzzle);

}  // namespace leaper
