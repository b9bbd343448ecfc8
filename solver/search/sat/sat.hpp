#pragma once

#include "search/search.hpp"

namespace leaper {

/// find_solutions by CaDiCaL. Throws Error if the formula would be too large.
Ending find_by_sat(const Problem& problem, Meter& meter, const OnOrder& on_order);

}  // namespace leaper
