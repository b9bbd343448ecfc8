#pragma once

#include <string>

#include "leaper/puzzle.hpp"

namespace leaper {

/// `key: value` lines, and then the grid with its columns aligned.
std::string write_text(const Puzzle& puzzle);

/// The same for a spreadsheet: each key line is one field, and a blank cell is an empty one.
std::string write_csv(const Puzzle& puzzle);

}  // namespace leaper
