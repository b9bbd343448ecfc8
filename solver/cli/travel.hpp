#pragma once

#include <string>
#include <vector>

#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

#include "cli/arguments.hpp"
#include "formats/cell_names.hpp"

namespace leaper::cli {

// What route, tour and count have in common.

inline constexpr Size chessboard{8, 8};

inline constexpr Option from_option{"from", "CELL", "start on this cell: r1c1, a8 or 0,0"};
inline constexpr Option to_option{"to", "CELL", "end on this cell"};

/// Sets the puzzle's ends from --from and --to, and returns the notation to answer in.
Notation apply_ends(const Arguments& arguments, Puzzle& puzzle);

/// One line: `words`, styled by the outcome, then the rules and any reason.
std::string headline(Outcome outcome, const std::string& words, const Puzzle& puzzle,
                     const std::string& reason = "");

/// A string for each row of the board, with `numbers` in reading order; a negative one is a blank.
/// It is quick enough for millions of cells.
std::vector<std::string> number_rows(const Board& board, const std::vector<int>& numbers,
                                     bool aligned);

/// The aligned rows as lines.
std::string number_grid_text(const Board& board, const std::vector<int>& numbers);

}  // namespace leaper::cli
