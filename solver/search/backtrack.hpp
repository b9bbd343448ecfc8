#pragma once

#include "search/network.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// find_solutions by backtracking over the propagator, with no learning.
Ending backtrack(const Network& network, Meter& meter, const OnOrder& on_order);

}  // namespace leaper::search
