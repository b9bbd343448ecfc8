#pragma once

#include <cstdint>

#include "leaper/puzzle.hpp"

namespace leaper::test {

/// A square board as a setter has it midway: `percent` of the numbers of a random path, and both
/// its ends. A Rikudo has links on 8% of the path's moves. The path is its `solution`. Not for a
/// Signpost.
Puzzle half_made_puzzle(Kind kind, int side, int percent, std::uint64_t seed);

}  // namespace leaper::test
