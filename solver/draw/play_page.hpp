#pragma once

#include <string>

#include "leaper/puzzle.hpp"

#include "formats/json_value.hpp"

namespace leaper::draw {

/// One HTML file that needs no other, on which the puzzle can be played. `play` is what
/// `convert --to play` gives.
std::string play_page(const Puzzle& puzzle, const Json& play);

}  // namespace leaper::draw
