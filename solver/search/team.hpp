#pragma once

#include "search/learner.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// Runs a learner to its end on up to `threads` threads, calling `on_order` from one at a time.
/// On one thread, the solutions always come in the same order.
Ending run_team(Learner learner, int threads, Meter& meter, const OnOrder& on_order);

}  // namespace leaper::search
