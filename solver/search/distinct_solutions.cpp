#include "search/distinct_solutions.hpp"

namespace leaper {
namespace {

constexpr std::size_t most_exact_remembered = 128;
constexpr std::size_t most_nodes_remembered = std::size_t{1} << 24;

}  // namespace

DistinctSolutions::DistinctSolutions(const OnOrder& on_order, const Order* known)
    : on_order_(on_order), known_(known), first_(known) {}

bool DistinctSolutions::give_exact(const Order& order) {
  const std::lock_guard lock(mutex_);
  const bool wants_more = pass_on(order);
  if (++exact_count_ == most_exact_remembered) full_ = true;
  return wants_more;
}

bool DistinctSolutions::give_heuristic(const Order& order) {
  const std::lock_guard lock(mutex_);
  return full_ ? !satisfied_ : pass_on(order);
}

bool DistinctSolutions::pass_on(const Order& order) {
  if (satisfied_) return false;
  if ((known_ != nullptr && order == *known_) || remembered_.contains(order)) return true;
  if (!on_order_(order)) {
    satisfied_ = true;
    return false;
  }
  if (full_) return true;
  const Order& kept = *remembered_.insert(order).first;
  if (first_ == nullptr) first_ = &kept;
  if (remembered_.size() * order.size() >= most_nodes_remembered) full_ = true;
  return true;
}

}  // namespace leaper
