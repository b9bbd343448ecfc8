#pragma once

#include "search/model.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// find_solutions by backtracking over the propagator, with no learning.
Ending backtrack(const Model& model, Meter& meter, const OnOrder& on_order);

}  // namespace leaper::search
