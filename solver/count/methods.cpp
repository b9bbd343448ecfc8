// Which method counts a puzzle depends on the puzzle alone whenever it is sharded, never on time,
// threads or memory, since shards add up only if they all divide the same method's work.

#include "count/methods.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "count/frontier.hpp"
#include "count/subsets.hpp"
#include "count/sweep_order.hpp"
#include "search/search.hpp"
#include "tour/supply.hpp"

namespace leaper {
namespace {

// Clause learning lists this many solutions about as fast as it proves one unique.
constexpr std::uint64_t few_solutions = 100;
// Enumeration lists this many within moments, and needs no memory for it.
constexpr std::uint64_t many_solutions = 20'000;
// Subsets that outgrow this have found little to merge, so enumeration takes over.
constexpr std::uint64_t memory_to_try_subsets = std::uint64_t{1} << 31;

Tally tally_of(std::uint64_t count) {
  return std::vector{count};
}

class Counter {
 public:
  Counter(const Itinerary& itinerary, Which which, Shard shard, Meter& meter)
      : itinerary_(itinerary), which_(which), shard_(shard), meter_(meter) {}

  Counted automatically() {
    if (!LoopModel::suits(itinerary_)) return {with_clues()};
    const bool small = itinerary_.size() <= most_subset_cells;
    const double subsets_cost = std::ldexp(itinerary_.size(), std::min(itinerary_.size(), 1000));
    if (auto counted = by_frontier(subsets_cost)) return *counted;
    return {small ? by_subsets(meter_.limits().memory) : by_enumeration()};
  }

  /// Nothing if the best plan is too wide, or costs more than `most_cost`.
  std::optional<Counted> by_frontier(double most_cost) {
    const bool reversible = which_ == Which::reversible_once;
    const LoopModel model(itinerary_,
                          reversible ? LoopModel::Moves::reversible : LoopModel::Moves::exact);
    Choices choices(model.graph());
    if (!choices.start(model.required()) || find_shortage(choices, meter_) != Shortage::unproved) {
      return Counted{tally_of(0)};
    }
    if (meter_.exhausted()) return Counted();
    const FrontierPlan plan = best_plan(model, itinerary_.moves(), choices);
    if (plan.slots > most_frontier_slots || plan.cost > most_cost) return std::nullopt;
    return Counted{count_by_frontier(plan, shard_, meter_),
                   model.has_two_directions() && !reversible ? 2 : 1};
  }

  Tally by_subsets(std::uint64_t memory) {
    return count_by_subsets(itinerary_, which_, shard_, memory, meter_);
  }

  /// Nothing, too, if the search comes to more than `most` solutions.
  Tally by_enumeration(std::uint64_t most = Limits::unlimited) {
    std::uint64_t met = 0;
    std::uint64_t count = 0;
    const auto tally = [&](const Order& order) {
      count += is_wanted(order) ? 1 : 0;
      meter_.set_progress({"solutions", ++met});
      return met <= most;
    };
    const Ending ending = most <= few_solutions
                              ? find_solutions(itinerary_.problem, meter_, tally)
                              : enumerate_solutions(itinerary_.problem, meter_, tally, shard_);
    return ending == Ending::exhausted ? tally_of(count) : std::nullopt;
  }

 private:
  Tally with_clues() {
    if (shard_.count > 1) return by_enumeration();
    if (Tally tally = by_enumeration(few_solutions)) return tally;
    if (itinerary_.size() > most_subset_cells) return by_enumeration();
    if (Tally tally = by_enumeration(many_solutions)) return tally;
    try {
      return by_subsets(std::min(meter_.limits().memory, memory_to_try_subsets));
    } catch (const std::bad_alloc&) {
      return by_enumeration();
    }
  }

  bool is_wanted(const Order& order) const {
    if (which_ == Which::all) return true;
    int previous = order.back();
    for (const int node : order) {
      if (!itinerary_.moves().has_move(node, std::exchange(previous, node))) return false;
    }
    return order[1] < order.back();
  }

  const Itinerary& itinerary_;
  Which which_;
  Shard shard_;
  Meter& meter_;
};

}  // namespace

Counted count_itinerary(const Itinerary& itinerary, Which which, const CountOptions& options,
                        Meter& meter) {
  Counter counter(itinerary, which, options.shard, meter);
  if (options.method == CountMethod::automatic) return counter.automatically();
  if (options.method == CountMethod::enumerate) return {counter.by_enumeration()};
  if (options.method == CountMethod::subsets) {
    if (itinerary.size() <= most_subset_cells) return {counter.by_subsets(meter.limits().memory)};
    throw Error(fmt::format("the subsets method takes up to {} open cells, not {}",
                            most_subset_cells, itinerary.size()));
  }
  if (!LoopModel::suits(itinerary)) {
    throw Error(
        "the frontier method takes no clues but the first and the last, and links only "
        "where moves are two-way");
  }
  if (auto counted = counter.by_frontier(HUGE_VAL)) return *counted;
  throw Error(fmt::format("this board is too wide for the frontier method, which holds {} cells",
                          most_frontier_slots));
}

}  // namespace leaper
