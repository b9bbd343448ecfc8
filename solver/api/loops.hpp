#pragma once

#include "leaper/solve.hpp"

namespace leaper::api {

/// Whether the solutions of a closed puzzle with no number all draw the same loop, whatever their
/// start and direction. `known` are some of them, and not none.
Verdict loop_verdict(Puzzle puzzle, const std::vector<Path>& known, const Limits& limits,
                     SolveMethod method);

}  // namespace leaper::api
