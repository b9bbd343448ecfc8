#pragma once

#include "search/learner.hpp"
#include "search/scout.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// Runs a learner to its end on up to `threads` threads, calling `on_order` from one at a time.
/// On one thread, the solutions always come in the same order. A scout may give any solution of
/// the network, even one that the learner was told to leave out.
Ending run_team(Learner learner, int threads, Meter& meter, const OnOrder& on_order,
                Scout* scout = nullptr);

}  // namespace leaper::search
