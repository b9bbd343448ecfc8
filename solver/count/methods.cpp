// Which method counts a puzzle depends on the puzzle alone whenever it is sharded, never on time,
// threads or memory, since shards add up only if they all divide the same method's work.

#include "count/methods.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "leaper/error.hpp"

#include "count/frontier.hpp"
#include "count/subsets.hpp"
#include "count/sweep_order.hpp"
#include "graph/matching.hpp"
#include "search/search.hpp"

namespace leaper {
namespace {

// A plan of this cost takes about a second, and so does this much search.
constexpr double quick_frontier_cost = 1e9;
constexpr std::uint64_t work_to_try_listing = 5'000'000;
// Clause learning lists this many solutions about as fast as it proves one unique.
constexpr std::uint64_t few_solutions = 100;
// Enumeration lists this many within moments, and needs no memory for it.
constexpr std::uint64_t many_solutions = 20'000;
// Subsets that outgrow this have found little to merge, so enumeration takes over.
constexpr std::uint64_t memory_to_try_subsets = std::uint64_t{1} << 31;

Tally tally_of(std::uint64_t count) {
  return std::vector{count};
}

/// The frontier method, in the stages between which another method may take over.
class FrontierCount {
 public:
  FrontierCount(const TourProblem& itinerary, Which which, Meter& meter)
      : meter_(meter),
        model_(itinerary.problem,
               which == Which::all ? CycleGraph::Moves::exact : CycleGraph::Moves::reversible),
        choices_(model_.graph()),
        solutions_each_(which == Which::all && model_.has_two_directions() ? 2 : 1),
        impossible_(!choices_.start(model_.required()) ||
                    find_shortage(choices_, meter) != Shortage::unproved) {
    if (!impossible_ && !meter.exhausted())
      order_ = plain_order(model_, itinerary.moves(), choices_, meter);
  }

  double cost() const { return order_.cost; }
  bool fits() const { return std::isfinite(order_.cost); }

  Counted run(Shard shard) {
    if (impossible_) return {tally_of(0)};
    order_ = annealed(order_, choices_, meter_);
    if (meter_.exhausted()) return {};
    return {count_by_frontier({choices_, order_.nodes}, shard, meter_), solutions_each_};
  }

 private:
  Meter& meter_;
  CycleGraph model_;
  EdgeChoices choices_;
  int solutions_each_;
  bool impossible_;
  SweepOrder order_;
};

class Counter {
 public:
  Counter(const TourProblem& itinerary, Which which, Shard shard, Meter& meter)
      : itinerary_(itinerary), which_(which), shard_(shard), meter_(meter) {}

  Counted automatically() {
    if (!CycleGraph::suits(itinerary_.problem)) return {with_clues()};
    FrontierCount frontier(itinerary_, which_, meter_);
    if (meter_.exhausted()) return {};
    if (frontier.cost() > quick_frontier_cost) {
      if (Tally tally = if_soon_listed()) return {tally};
    }
    const bool small = itinerary_.size() <= most_subset_cells;
    const bool dense = small && frontier.cost() > std::ldexp(itinerary_.size(), itinerary_.size());
    if (frontier.fits() && !dense) return frontier.run(shard_);
    return {small ? by_subsets(meter_.limits().memory) : by_enumeration()};
  }

  Counted by_frontier() {
    if (!CycleGraph::suits(itinerary_.problem)) {
      throw Error(
          "the frontier method takes no clues but the first and the last, and links only "
          "where moves are two-way");
    }
    FrontierCount frontier(itinerary_, which_, meter_);
    if (meter_.exhausted()) return {};
    if (frontier.fits()) return frontier.run(shard_);
    throw Error(fmt::format("this board is too wide for the frontier method, which holds {} cells",
                            most_frontier_slots));
  }

  Tally by_subsets(std::uint64_t memory) {
    return count_by_subsets(itinerary_, which_, shard_, memory, meter_);
  }

  Tally by_enumeration() { return listed(Limits::unlimited, shard_, meter_); }

 private:
  /// A wide board can still have few solutions, as a Signpost does. They all go to the first shard.
  Tally if_soon_listed() {
    Limits brief = meter_.limits();
    brief.work = std::min(brief.work, work_to_try_listing);
    brief.threads = 1;
    Meter meter(brief);
    const Tally tally = listed(few_solutions, {}, meter);
    meter_.spend(meter.spent());
    return tally && shard_.index > 0 ? tally_of(0) : tally;
  }

  Tally with_clues() {
    if (shard_.count > 1) return by_enumeration();
    if (Tally tally = listed(few_solutions, {}, meter_)) return tally;
    if (itinerary_.size() > most_subset_cells) return by_enumeration();
    if (Tally tally = listed(many_solutions, {}, meter_)) return tally;
    try {
      return by_subsets(std::min(meter_.limits().memory, memory_to_try_subsets));
    } catch (const std::bad_alloc&) {
      return by_enumeration();
    }
  }

  /// Nothing, too, if the search comes to more than `most` solutions.
  Tally listed(std::uint64_t most, Shard shard, Meter& meter) const {
    std::uint64_t met = 0;
    std::uint64_t count = 0;
    const auto tally = [&](const Order& order) {
      count += is_wanted(order) ? 1 : 0;
      // A search for a few may call this from any thread, and the meter is only for one.
      if (most > few_solutions) meter.set_progress({"solutions", met});
      return ++met <= most;
    };
    const Ending ending = most <= few_solutions
                              ? find_solutions(itinerary_.problem, meter, tally)
                              : enumerate_solutions(itinerary_.problem, meter, tally, shard);
    return ending == Ending::exhausted ? tally_of(count) : std::nullopt;
  }

  bool is_wanted(const Order& order) const {
    if (which_ == Which::all) return true;
    int previous = order.back();
    for (const int node : order) {
      if (!itinerary_.moves().has_move(node, std::exchange(previous, node))) return false;
    }
    return order[1] < order.back();
  }

  const TourProblem& itinerary_;
  Which which_;
  Shard shard_;
  Meter& meter_;
};

}  // namespace

Counted count_itinerary(const TourProblem& itinerary, Which which, const CountOptions& options,
                        Meter& meter) {
  Counter counter(itinerary, which, options.shard, meter);
  if (options.method == CountMethod::automatic) return counter.automatically();
  if (options.method == CountMethod::enumerate) return {counter.by_enumeration()};
  if (options.method == CountMethod::frontier) return counter.by_frontier();
  if (itinerary.size() <= most_subset_cells) return {counter.by_subsets(meter.limits().memory)};
  throw Error(fmt::format("the subsets method takes up to {} open cells, not {}", most_subset_cells,
                          itinerary.size()));
}

}  // namespace leaper
