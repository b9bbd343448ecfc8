#pragma once

#include "search/engine.hpp"
#include "search/model.hpp"

namespace leaper::search {

/// find_solutions by backtracking over the propagator, with no learning.
Ending backtrack(const Model& model, Meter& meter, const OnOrder& on_order);

}  // namespace leaper::search
