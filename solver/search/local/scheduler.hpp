#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "search/local/negotiated_router.hpp"
#include "search/local/posa_rotation.hpp"
#include "search/search.hpp"

namespace leaper::search {

/// Lets a local search take turns with the CDCL solvers while they are deep in their trees, and
/// keeps either from giving a solution that the other gave. The solvers still visit every solution,
/// so that when they are exhausted it is a proof. Under a trail or allowed numbers it does nothing.
class LocalSearchScheduler {
 public:
  /// The model must be possible, and both arguments outlive this.
  LocalSearchScheduler(const Problem& problem, const Model& model);

  /// Gives it a solution, from which to look for others by rerouting small parts.
  void start_from(const Order& solution);
  /// Earns it a share of work that a CDCL solver spent deep in its tree.
  void credit(std::uint64_t deep_work);
  /// Searches for as long as it has earned, or until it has a solution, which may be an old one.
  std::optional<Order> take_turn(Meter& meter);

  /// Whether to give a solution that it found. Calls to these two must not overlap.
  bool admit_own(const Order& order);
  /// Likewise, one that a CDCL solver found.
  bool admit_learned(const Order& order);

 private:
  std::optional<Order> round(Meter& meter);
  void remember(std::vector<Order>& orders, const Order& order);

  const Problem& problem_;
  const Model& model_;
  // Few searches ever need either.
  std::optional<PosaRotation> rotation_;
  std::optional<NegotiatedRouter> router_;
  std::int64_t allowance_;
  bool favoured_ = true;
  std::atomic<bool> retired_;
  Order known_;  // Written once, perhaps by another thread, before has_known_ is set.
  std::atomic<bool> has_known_ = false;
  std::vector<Order> own_;
  std::vector<Order> learned_;
};

}  // namespace leaper::search
