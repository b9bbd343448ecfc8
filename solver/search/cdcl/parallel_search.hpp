#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "search/cdcl/cdcl_solver.hpp"
#include "search/engine.hpp"

namespace leaper::search {

/// A solver on one or more threads, which call `on_order` one at a time. Only the caller's
/// thread pauses. On one thread, the solutions always come in the same order.
class ParallelSearch : public Engine {
 public:
  ParallelSearch(CdclSolver solver, Meter& meter, OnOrder on_order);
  /// Stops the other threads, and charges the meter for their work.
  ~ParallelSearch() override;

  State run(std::uint64_t work) override;
  /// Lets it start so many more threads, as it finds work for them.
  void add_threads(int count) { spare_threads_ += count; }

  /// The solver of the caller's thread, while the search is not over.
  const CdclSolver& own_part() const { return *own_part_; }
  /// These two are that solver's.
  CdclSolver::Conflicts take_conflicts() {
    return own_part_ ? own_part_->take_conflicts() : CdclSolver::Conflicts();
  }
  std::uint64_t take_deep_work() { return own_part_ ? own_part_->take_deep_work() : 0; }

 private:
  void work_on(std::optional<CdclSolver>& part, Meter& meter, std::uint64_t work);
  bool advance(CdclSolver& solver, Meter& meter);
  void offer(CdclSolver half);
  void run_worker();
  void take_next_part(std::optional<CdclSolver>& part);
  void finish(Ending ending);

  std::optional<CdclSolver> own_part_;
  std::atomic<int> spare_threads_ = 0;
  Meter& meter_;
  OnOrder on_order_;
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

/// Runs a solver on one thread, without a pause.
Ending search_to_end(CdclSolver solver, Meter& meter, const OnOrder& on_order);

}  // namespace leaper::search
