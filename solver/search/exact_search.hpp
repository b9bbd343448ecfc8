#pragma once

#include <optional>
#include <vector>

#include "leaper/solve.hpp"

#include "search/engine.hpp"
#include "search/model.hpp"
#include "search/portfolio.hpp"

namespace leaper {

struct ExactOptions {
  /// Backtracking and shards do not pause.
  SolveMethod method = SolveMethod::automatic;
  Shard shard;
  int threads = 1;
  /// A solution that need not be given.
  const Order* known = nullptr;
  /// If not empty, a promise that any other solution numbers one of these nodes differently.
  std::vector<int> suspects;
};

/// Whether the part of a search that has this key falls to the shard.
bool belongs(std::uint64_t key, Shard shard);

/// Leaper's own complete search, for a problem that search::Model can hold. With several threads it
/// calls `on_order` from any of them, one at a time, and between its turns too.
class ExactSearch : public Engine {
 public:
  ExactSearch(const Problem& problem, Meter& meter, OnOrder on_order, ExactOptions options);

  State run(std::uint64_t work) override;
  /// The work spent deep in the tree since this was last asked. A proof spends little there.
  std::uint64_t take_deep_work() { return search_ ? search_->take_deep_work() : 0; }

 private:
  State begin(const Problem& problem);
  State begin_next_start();
  bool give(const Order& order) const;

  const Problem& problem_;
  Meter& meter_;
  OnOrder on_order_;
  ExactOptions options_;
  /// The first node that is yet to be tried as the start, where each must be.
  int next_start_ = 0;
  std::optional<search::Model> model_;
  std::optional<search::Portfolio> search_;
};

}  // namespace leaper
