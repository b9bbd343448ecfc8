#pragma once

#include <cstdint>

#include "leaper/limits.hpp"
#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

namespace leaper {

/// The most open cells of a tour that has to be searched for: 1024x1024. A knight's tour of an
/// empty board is built instead, and can be of any size.
inline constexpr std::int64_t max_searched_tour_cells = std::int64_t{1} << 20;

/// A path through every open cell that honours `closed`, `from`, `to` and any clues and links.
/// The same puzzle gives the same tour. A puzzle that is invalid or too large throws Error.
PathResult find_tour(const Puzzle& puzzle, const Limits& limits = {});

}  // namespace leaper
