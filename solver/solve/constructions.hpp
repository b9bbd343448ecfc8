#pragma once

#include "leaper/outcome.hpp"
#include "leaper/puzzle.hpp"

#include "search/engine.hpp"

namespace leaper {

/// What theorems and constructions say of a valid puzzle without its graph, which may be too large
/// to build. Mostly that is `unknown`. A tour is not yet verified.
PathResult construct_tour(const Puzzle& puzzle, const Piece& piece, Seed seed, Meter& meter);

/// Throws Error, which names `what` was asked for, unless the puzzle has no clue but its ends and
/// its moves do not depend on the trail.
void require_blank_board(const Puzzle& puzzle, const Problem& problem, std::string_view what);

/// Throws std::logic_error if the verifier found a fault.
void require_sound(const std::optional<std::string>& fault);

}  // namespace leaper
