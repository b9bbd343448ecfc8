#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "search/engine.hpp"

namespace leaper {

/// Passes on each solution once, though several engines may find it. It is safe on any thread.
///
/// The exact engine still visits every solution, so that its end is a proof. Once it is giving them
/// freely, or memory would run short, the heuristics' are refused and no more need be remembered.
class DistinctSolutions {
 public:
  /// Both must outlive this. `known` may be null, and is never passed on.
  DistinctSolutions(const OnOrder& on_order, const Order* known);

  /// These return whether more are wanted.
  bool give_exact(const Order& order);
  bool give_heuristic(const Order& order);

  bool is_satisfied() const { return satisfied_; }
  bool takes_heuristic() const { return !full_; }
  /// The first solution, or null while there is none.
  const Order* first() const { return first_; }

 private:
  bool pass_on(const Order& order);

  const OnOrder& on_order_;
  const Order* known_;
  std::mutex mutex_;
  std::set<Order> remembered_;
  std::size_t exact_count_ = 0;
  std::atomic<const Order*> first_;
  std::atomic<bool> satisfied_ = false;
  std::atomic<bool> full_ = false;
};

}  // namespace leaper
