#pragma once

#include "graph/problem.hpp"
#include "search/sat/cnf.hpp"
#include "search/sat/placements.hpp"

namespace leaper::sat {

/// Adds clauses that can be satisfied with just those placements true that make a solution.
/// `cnf` must have the placements as its first variables.
void encode(const Problem& problem, const Placements& placements, Cnf& cnf);

}  // namespace leaper::sat
