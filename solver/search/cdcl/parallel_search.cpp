// When a thread is idle, a busy solver splits itself on an edge and hands over one half, with a
// copy of all it has learned. The halves have no solution in common and together have them all, so
// the verdict does not depend on the threads. The same split bounds the memory of a search that
// lists a great many solutions: each half soon drops the clauses that belong to the other.

#include "search/cdcl/parallel_search.hpp"

#include <system_error>

namespace leaper::search {

ParallelSearch::ParallelSearch(CdclSolver solver, Meter& meter, OnOrder on_order)
    : own_part_(std::move(solver)), meter_(meter), on_order_(std::move(on_order)) {}

ParallelSearch::~ParallelSearch() {
  {
    const std::lock_guard lock(mutex_);
    finish(Ending::cut_short);
  }
  workers_.clear();  // Nothing starts a worker once the search is over.
  if (own_part_) own_part_->statistics().flush(meter_);
  if (workers_work_ > 0) meter_.spend(workers_work_);
}

Engine::State ParallelSearch::run(std::uint64_t work) {
  work_on(own_part_, meter_, work);
  if (!over_) return State::paused;
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (ending_ == Ending::cut_short) meter_.exhaust();  // It may be a worker's that ran out.
  return state_after(ending_);
}

void ParallelSearch::work_on(std::optional<CdclSolver>& part, Meter& meter, std::uint64_t work) {
  try {
    for (const Turn turn(meter, work); part && !over_ && turn.spent() < work;) {
      if (advance(*part, meter)) continue;
      part->statistics().flush(meter);
      take_next_part(part);
    }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    failure_ = std::current_exception();
    finish(Ending::cut_short);
  }
}

// Runs a solver to its next stop, and returns whether it has more to search.
bool ParallelSearch::advance(CdclSolver& solver, Meter& meter) {
  const CdclSolver::Stop stop = solver.run(meter);
  if (stop == CdclSolver::Stop::exhausted) return false;
  if (stop != CdclSolver::Stop::paused) {
    const std::lock_guard lock(mutex_);
    if (stop == CdclSolver::Stop::cut_short) finish(Ending::cut_short);
    if (!over_ && !on_order_(solver.solution())) finish(Ending::satisfied);
  }
  const bool wanted = stop == CdclSolver::Stop::paused && (spare_threads_ > 0 || wanting_ > 0);
  if (over_ || !(wanted || solver.has_many_solution_clauses())) return true;
  if (std::optional<CdclSolver> half = solver.split(meter)) offer(std::move(*half));
  return true;
}

void ParallelSearch::offer(CdclSolver half) {
  const std::lock_guard lock(mutex_);
  parts_.push_back(std::move(half));
  --wanting_;
  changed_.notify_one();
  if (over_ || wanting_ >= 0 || spare_threads_ == 0) return;
  --spare_threads_;
  try {
    workers_.emplace_back([this] { run_worker(); });
    ++busy_;
  } catch (const std::system_error&) {
    spare_threads_ = 0;  // The system has no more threads to give.
  }
}

void ParallelSearch::run_worker() {
  Limits quiet = meter_.limits();
  quiet.on_progress = nullptr;
  Meter meter(quiet);
  std::optional<CdclSolver> part;
  take_next_part(part);
  work_on(part, meter, Limits::unlimited);
  if (part) part->statistics().flush(meter);
  workers_work_ += meter.spent();
}

// It leaves none if the search is over.
void ParallelSearch::take_next_part(std::optional<CdclSolver>& part) {
  part.reset();
  std::unique_lock lock(mutex_);
  if (--busy_ == 0 && parts_.empty()) finish(Ending::exhausted);
  ++wanting_;
  changed_.wait(lock, [&] { return over_ || !parts_.empty(); });
  if (over_) return;
  ++busy_;
  part.emplace(std::move(parts_.back()));
  parts_.pop_back();
}

// With the mutex held. The first ending stands.
void ParallelSearch::finish(Ending ending) {
  if (!over_) ending_ = ending;
  over_ = true;
  changed_.notify_all();
}

Ending search_to_end(CdclSolver solver, Meter& meter, const OnOrder& on_order) {
  return ending_after(ParallelSearch(std::move(solver), meter, on_order).run(Limits::unlimited));
}

}  // namespace leaper::search
