#pragma once

#include <span>

#include "search/propagator.hpp"

namespace leaper::search {

/// Tries each of these open edges both ways, and opens a level by using the one that divides the
/// search best. If a trial meets a conflict, or the meter runs out, that trial is left
/// standing instead.
void decide_by_lookahead(Propagator& propagator, std::span<const int> edge_words, Meter& meter);

}  // namespace leaper::search
