#pragma once

#include "design/candidate.hpp"

namespace leaper::designing {

// Givens that only narrow what a cell may hold. Each function gives all that it can, and returns
// them in a random order. Those that the board had already are left as they are.

/// Marks cells as odd or even, in symmetric sets.
std::vector<GivenSet> give_parities(const Specification& spec, Candidate& candidate,
                                    Random& random);

/// Gives each place round the board a number that lies in line with it, as Ascent does: along the
/// row or the column, and from a corner along the diagonal.
std::vector<GivenSet> give_edge_clues(Candidate& candidate, Random& random);

}  // namespace leaper::designing
