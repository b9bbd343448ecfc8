#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "search/cdcl/parallel_search.hpp"
#include "search/distinct_solutions.hpp"

namespace leaper::search {

struct PortfolioOptions {
  /// Whether to use bit-sliced backtracking alone. It throws Error if that cannot take the model.
  bool only_bitsliced = false;
  int threads = 1;
  /// If not empty, a solution may be left out if each of these cells holds its number.
  std::vector<std::pair<int, int>> unchanged;
};

/// Searches what a solver has yet to search, by clause learning or by bit-sliced backtracking,
/// whichever its conflicts show to suit. It calls `on_order` as ParallelSearch does.
class Portfolio : public Engine {
 public:
  Portfolio(CdclSolver solver, Meter& meter, OnOrder on_order, PortfolioOptions options);

  State run(std::uint64_t work) override;
  /// That of clause learning: see CdclSolver.
  std::uint64_t take_deep_work() { return learning_ ? learning_->take_deep_work() : 0; }

 private:
  State start_bitsliced_alone();
  State run_leader(std::uint64_t work);
  State run_trailer();
  void choose_leader();
  void let_slicing_lead();
  bool is_shallow() const;
  bool is_share_below(std::uint64_t percent) const;
  bool has_low_glue() const;
  bool conflicts_suit_slicing() const;
  bool start_slicing(const Domains& domains);
  void start_learning(CdclSolver solver);
  bool give(const Order& order, bool from_slicing);

  const Model& model_;
  Meter& meter_;
  const std::uint64_t start_;
  OnOrder on_order_;
  PortfolioOptions options_;
  DistinctSolutions solutions_;
  bool can_slice_;
  bool learning_has_threads_ = false;
  std::mutex mutex_;  // So that the lead does not change while another thread gives a solution.
  bool slicing_leads_ = false;
  /// The work that the engine which does not lead has earned.
  std::int64_t allowance_ = 0;
  CdclSolver::Conflicts recent_;
  /// The solver before it was split among threads, if it was.
  std::unique_ptr<CdclSolver> whole_;
  // Last, so that their threads stop before the rest goes.
  std::optional<ParallelSearch> learning_;
  std::unique_ptr<Engine> slicing_;
};

}  // namespace leaper::search
