#pragma once

#include "search/cdcl/cdcl_solver.hpp"
#include "search/local/scheduler.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// Runs a learner to its end on up to `threads` threads, calling `on_order` from one at a time.
/// On one thread, the solutions always come in the same order. A scout may give any solution of
/// the model, even one that the learner was told to leave out.
Ending search_in_parallel(CdclSolver learner, int threads, Meter& meter, const OnOrder& on_order,
                          LocalSearchScheduler* scout = nullptr);

}  // namespace leaper::search
