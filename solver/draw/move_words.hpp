#pragma once

#include <string>

#include "leaper/puzzle.hpp"

namespace leaper::draw {

/// Whether the puzzle has a trail that can change any of its moves.
bool trail_matters(const Puzzle& puzzle);

/// Where a move goes, as a sentence: "A move goes any distance diagonally."
std::string move_sentence(const Puzzle& puzzle);

/// That, and then what blocks a move and what it passes over.
std::string move_rules(const Puzzle& puzzle);

}  // namespace leaper::draw
