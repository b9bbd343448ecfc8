#pragma once

#include "graph/problem.hpp"

namespace leaper::designing {

/// Whether swapping `node`, if it is blank, with another, or walking a run of blanks through it
/// backwards, gives a second solution. That is why most clues are needed, and it is far quicker to
/// see than by search. False says nothing. The problem has no waypoints.
bool has_simple_second_solution(const Problem& problem, const Order& solution, int node);

}  // namespace leaper::designing
