#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "search/bitsliced/worker.hpp"
#include "search/engine.hpp"

namespace leaper::search::bitsliced {

/// Backtracking over 256 nodes at once, on up to `threads` threads. Only the caller's thread
/// pauses, and only it calls `on_order`. On one thread, the solutions always come in the same
/// order.
class SlicedSearch : public Engine {
 public:
  SlicedSearch(Layout layout, int threads, Meter& meter, OnOrder on_order);
  /// Stops the other threads, and reports the statistics.
  ~SlicedSearch() override;

  State run(std::uint64_t work) override;

 private:
  using Lock = std::unique_lock<std::mutex>;

  bool has_task() const { return nodes_.size() > 0 || !cubes_.empty(); }
  void do_task(Worker& worker, Lock& lock);
  void add(Cube cube);
  void split_largest_cubes(Worker& worker, Lock& lock);
  void expand_nodes(Worker& worker, Lock& lock);
  void start_helpers();
  void help();

  const Layout layout_;
  Meter& meter_;
  OnOrder on_order_;
  Worker worker_;
  int spare_threads_;

  std::mutex mutex_;  // For all that follows.
  std::condition_variable changed_;
  std::vector<Cube> cubes_;  // The largest first.
  Nodes nodes_;
  std::vector<Order> solutions_;  // Those that are yet to be given.
  int busy_ = 0;
  bool stopping_ = false;
  std::exception_ptr failure_;
  std::uint64_t unpaid_work_ = 0;
  std::uint64_t batches_ = 0;
  std::uint64_t lookaheads_ = 0;
  std::uint64_t nodes_expanded_ = 0;
  std::vector<std::jthread> helpers_;
};

}  // namespace leaper::search::bitsliced
