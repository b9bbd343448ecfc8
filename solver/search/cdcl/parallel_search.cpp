// When a thread is idle, a busy solver splits itself on an edge and hands over one half, with a
// copy of all it has learned. The halves have no solution in common and together have them all, so
// the verdict does not depend on the threads. The same split bounds the memory of a search that
// lists a great many solutions: each half soon drops the clauses that belong to the other.

#include "search/cdcl/parallel_search.hpp"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

namespace leaper::search {
namespace {

class ParallelSearch {
 public:
  ParallelSearch(int threads, const Limits& limits, LocalSearchScheduler* local_search,
                 LazyRefutation* refutation, const OnOrder& on_order)
      : spare_threads_(threads - 1),
        limits_(limits),
        local_search_(local_search),
        refutation_(refutation),
        on_order_(on_order) {}

  Ending run(CdclSolver solver, Meter& meter) {
    work(std::move(solver), local_search_ != nullptr, meter);
    workers_.clear();  // Nothing starts a worker once the search is over.
    if (failure_) std::rethrow_exception(failure_);
    meter.spend(workers_work_);
    if (ending_ == Ending::cut_short) meter.exhaust();  // It may be a worker's that ran out.
    return ending_;
  }

 private:
  void work(std::optional<CdclSolver> part, bool with_local_search, Meter& meter) {
    try {
      for (; part; part = next_part()) {
        search(*part, with_local_search, meter);
        part->statistics().flush(meter);
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      failure_ = std::current_exception();
      finish(Ending::cut_short);
    }
  }

  void search(CdclSolver& solver, bool with_local_search, Meter& meter) {
    while (!over_) {
      if (with_local_search) run_local_search(solver.take_deep_work(), meter);
      if (over_) return;
      const CdclSolver::Stop stop = solver.run(meter);
      if (stop == CdclSolver::Stop::exhausted) return;
      if (stop != CdclSolver::Stop::paused) {
        const std::lock_guard lock(mutex_);
        if (stop == CdclSolver::Stop::cut_short) finish(Ending::cut_short);
        if (!over_) give_learned(solver.solution());
      }
      const bool wanted = stop == CdclSolver::Stop::paused && (spare_threads_ > 0 || wanting_ > 0);
      if (over_ || !(wanted || solver.has_many_solution_clauses())) continue;
      if (std::optional<CdclSolver> half = solver.split(meter)) offer(std::move(*half));
    }
  }

  void run_local_search(std::uint64_t deep_work, Meter& meter) {
    if (refutation_ != nullptr && refutation_->refutes(meter)) {
      const std::lock_guard lock(mutex_);
      return finish(Ending::exhausted);
    }
    local_search_->credit(deep_work);
    while (!over_) {
      const std::optional<Order> order = local_search_->take_turn(meter);
      if (!order) return;
      const std::lock_guard lock(mutex_);
      if (!over_ && local_search_->admit_own(*order) && !on_order_(*order))
        finish(Ending::satisfied);
    }
  }

  // With the mutex held.
  void give_learned(const Order& order) {
    if (local_search_ != nullptr && !local_search_->admit_learned(order)) return;
    if (!on_order_(order)) finish(Ending::satisfied);
  }

  void offer(CdclSolver half) {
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

  void run_worker() {
    Limits quiet = limits_;
    quiet.on_progress = nullptr;
    Meter meter(quiet);
    work(next_part(), false, meter);
    workers_work_ += meter.spent();
  }

  std::optional<CdclSolver> next_part() {
    std::unique_lock lock(mutex_);
    if (--busy_ == 0 && parts_.empty()) finish(Ending::exhausted);
    ++wanting_;
    changed_.wait(lock, [&] { return over_ || !parts_.empty(); });
    if (over_) return std::nullopt;
    ++busy_;
    std::optional<CdclSolver> part(std::move(parts_.back()));
    parts_.pop_back();
    return part;
  }

  // With the mutex held. The first ending stands.
  void finish(Ending ending) {
    if (!over_.exchange(true)) ending_ = ending;
    changed_.notify_all();
  }

  std::atomic<int> spare_threads_;
  const Limits& limits_;
  LocalSearchScheduler* local_search_;  // Only the first thread lets it search.
  LazyRefutation* refutation_;          // Likewise.
  const OnOrder& on_order_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<CdclSolver> parts_;
  int busy_ = 1;
  std::atomic<int> wanting_ = 0;  // Idle threads, less the parts that wait for one.
  std::atomic<bool> over_ = false;
  Ending ending_ = Ending::cut_short;
  std::exception_ptr failure_;
  std::atomic<std::uint64_t> workers_work_ = 0;
  std::vector<std::jthread> workers_;
};

}  // namespace

Ending search_in_parallel(CdclSolver solver, int threads, Meter& meter, const OnOrder& on_order,
                          LocalSearchScheduler* local_search, LazyRefutation* refutation) {
  return ParallelSearch(std::max(threads, 1), meter.limits(), local_search, refutation, on_order)
      .run(std::move(solver), meter);
}

}  // namespace leaper::search
