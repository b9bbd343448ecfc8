#pragma once

#include <optional>
#include <string>

#include "leaper/limits.hpp"
#include "leaper/puzzle.hpp"

namespace leaper::draw {

/// One HTML file that needs no other, on which the puzzle can be played. Nothing if a limit was
/// reached first. Throws Error if the puzzle has no solution, or is too large for a page.
std::optional<std::string> play_page(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper::draw
