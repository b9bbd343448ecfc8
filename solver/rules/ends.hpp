#pragma once

#include <optional>
#include <string>

#include "leaper/puzzle.hpp"

namespace leaper {

/// Both throw Error if the puzzle does not give that end.
Cell start_of(const Puzzle& puzzle);
Cell target_of(const Puzzle& puzzle);

/// Why no route or tour can have the ends that the puzzle gives, if one is a thief or an arrow.
std::optional<std::string> blocked_end(const Puzzle& puzzle);
/// Why no tour can have those ends, whatever its clues: one is blocked, or they are the same cell.
std::optional<std::string> misplaced_end(const Puzzle& puzzle);

}  // namespace leaper
