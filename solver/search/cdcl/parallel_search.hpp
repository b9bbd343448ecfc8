#pragma once

#include "graph/refutation.hpp"
#include "search/cdcl/cdcl_solver.hpp"
#include "search/local/scheduler.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// Runs a solver to its end on up to `threads` threads, calling `on_order` from one at a time.
/// On one thread, the solutions always come in the same order. The local search may give any
/// solution of the model, even one that the solver was told to leave out.
Ending search_in_parallel(CdclSolver solver, int threads, Meter& meter, const OnOrder& on_order,
                          LocalSearchScheduler* local_search = nullptr,
                          LazyRefutation* refutation = nullptr);

}  // namespace leaper::search
