// Which method counts a puzzle depends on the puzzle alone whenever it is sharded, never on time,
// threads or memory, since shards add up only if they all divide the same method's work.

#include "count/methods.hpp"

#include <algorithm>
#include <cmath>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "leaper/error.hpp"

#include "count/bisection.hpp"
#include "count/frontier.hpp"
#include "count/subsets.hpp"
#include "count/sweep_order.hpp"
#include "graph/allowed_numbers.hpp"
#include "graph/matching.hpp"
#include "solve/schedule.hpp"

namespace leaper {
namespace {

// A plan of this cost takes about a second, and so does this much search.
constexpr double quick_frontier_cost = 1e9;
constexpr std::uint64_t work_to_try_listing = 5'000'000;
// One of this cost, before annealing, takes a minute and gigabytes.
constexpr double long_frontier_cost = 8e10;
// Clause learning lists this many solutions about as fast as it proves one unique.
constexpr std::uint64_t few_solutions = 100;
// Enumeration lists this many within moments, and subsets fill this much about as soon.
constexpr std::uint64_t first_solutions_to_list = 20'000;
constexpr std::uint64_t first_memory_for_subsets = std::uint64_t{4} << 20;
// Subsets that outgrow this have found little to merge, so enumeration takes over.
constexpr std::uint64_t most_memory_for_subsets = std::uint64_t{2} << 30;

/// The frontier method, in the stages between which another method may take over.
class FrontierCount {
 public:
  FrontierCount(const TourProblem& tour, Which which, Meter& meter)
      : meter_(meter),
        model_(tour.problem,
               which == Which::all ? CycleGraph::Moves::exact : CycleGraph::Moves::reversible),
        choices_(model_.graph()),
        solutions_each_(which == Which::all && model_.has_two_directions() ? 2 : 1),
        impossible_(!choices_.start(model_.required()) ||
                    find_shortage(choices_, meter) != Shortage::unproved) {
    if (impossible_ || meter.exhausted()) return;
    orders_ = plain_orders(model_, tour.moves(), choices_, meter);
    SweepCost cost(choices_);
    whole_ = cheapest(orders_, cost);
  }

  double cost() const { return whole_.cost; }
  bool fits() const { return std::isfinite(whole_.cost); }

  Tally run(Shard shard) {
    if (impossible_) return 0;
    const Tally cycles = count_cycles(shard);
    return cycles ? Tally(*cycles * solutions_each_) : std::nullopt;
  }

 private:
  /// Two halves take about as long as the whole and somewhat more memory, but they can be divided.
  Tally count_cycles(Shard shard) {
    const bool whole_first = shard.count == 1 && whole_.cost < long_frontier_cost;
    if (whole_first) {
      try {
        return in_one_sweep(shard);
      } catch (const std::bad_alloc&) {
        // The halves may fit, in passes.
      }
    }
    const std::optional<Bisection> halves = bisect(choices_, orders_, shard.count, meter_);
    if (meter_.exhausted()) return std::nullopt;
    if (!halves && whole_first) throw std::bad_alloc();
    if (!halves) return in_one_sweep(shard);
    return count_by_halves({choices_, halves->sides[0].items, halves->separator},
                           {choices_, halves->sides[1].items, halves->separator}, shard, meter_);
  }

  Tally in_one_sweep(Shard shard) {
    SweepCost cost(choices_);
    const SweepOrder order = annealed(whole_, cost, 1, meter_);
    if (meter_.exhausted()) return std::nullopt;
    return count_by_frontier({choices_, order.items}, shard, meter_);
  }

  Meter& meter_;
  CycleGraph model_;
  EdgeChoices choices_;
  int solutions_each_;
  bool impossible_;
  std::vector<SweepItems> orders_;
  SweepOrder whole_;
};

class Counter {
 public:
  Counter(const TourProblem& tour, Which which, Shard shard, Meter& meter)
      : tour_(tour), allowed_(tour.problem), which_(which), shard_(shard), meter_(meter) {}

  Tally automatically() {
    if (!CycleGraph::suits(tour_.problem)) return with_clues();
    FrontierCount frontier(tour_, which_, meter_);
    if (meter_.exhausted()) return {};
    if (frontier.cost() > quick_frontier_cost) {
      if (Tally tally = if_soon_listed()) return tally;
    }
    const bool small = tour_.size() <= most_subset_cells;
    const bool dense = small && frontier.cost() > std::ldexp(tour_.size(), tour_.size());
    if (frontier.fits() && !dense) return frontier.run(shard_);
    return small ? by_subsets(meter_.limits().memory) : by_enumeration();
  }

  Tally by_frontier() {
    if (!CycleGraph::suits(tour_.problem)) {
      throw Error(
          "the frontier method takes no clues but the first and the last, no trail, allowed "
          "numbers or rays, and links only where moves are two-way");
    }
    FrontierCount frontier(tour_, which_, meter_);
    if (meter_.exhausted()) return {};
    if (frontier.fits()) return frontier.run(shard_);
    throw Error(fmt::format("this board is too wide for the frontier method, which holds {} cells",
                            most_frontier_slots));
  }

  Tally by_subsets(std::uint64_t memory) {
    return count_by_subsets(tour_, which_, shard_, memory, meter_);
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
    return tally && shard_.index > 0 ? Tally(0) : tally;
  }

  Tally with_clues() {
    if (shard_.count > 1 || tour_.size() > most_subset_cells) return by_enumeration();
    // Neither method can foresee its cost, so they take turns with growing limits.
    const std::uint64_t most_memory = std::min(meter_.limits().memory, most_memory_for_subsets);
    std::uint64_t solutions = first_solutions_to_list;
    for (std::uint64_t memory = first_memory_for_subsets;; memory *= 8, solutions *= 4) {
      if (Tally tally = listed(solutions, {}, meter_)) return tally;
      try {
        return by_subsets(std::min(memory, most_memory));
      } catch (const std::bad_alloc&) {
        if (memory >= most_memory) return by_enumeration();
      }
    }
  }

  /// Nothing, too, if the search comes to more than `most` solutions.
  Tally listed(std::uint64_t most, Shard shard, Meter& meter) const {
    std::uint64_t met = 0;
    std::uint64_t count = 0;
    const std::thread::id caller = std::this_thread::get_id();
    const auto tally = [&](const Order& order) {
      count += is_wanted(order) ? 1 : 0;
      // Any thread may call this, and the meter is only for one.
      if (std::this_thread::get_id() == caller) meter.set_progress({"solutions", met});
      return ++met <= most;
    };
    const Ending ending = run_schedule(tour_.problem, {.shard = shard}, meter, tally).ending;
    return ending == Ending::exhausted ? Tally(count) : std::nullopt;
  }

  bool is_wanted(const Order& order) const {
    if (which_ == Which::all) return true;
    if (which_ == Which::cycle_once) return is_least_numbering(order);
    int previous = order.back();
    for (const int node : order) {
      if (!tour_.moves().has_move(node, std::exchange(previous, node))) return false;
    }
    return order[1] < order.back();
  }

  /// Whether no other start or direction of a closed tour is a solution that sorts before it.
  bool is_least_numbering(const Order& order) const {
    Order other = order;
    for (int direction = 0; direction < 2; ++direction) {
      for (int start = 0; start < tour_.size(); ++start) {
        std::rotate(other.begin(), other.begin() + 1, other.end());
        if (other < order && is_closed_tour(other)) return false;
      }
      std::reverse(other.begin(), other.end());
    }
    return true;
  }

  bool is_closed_tour(const Order& order) const {
    std::vector<bool> visited(order.size());
    const auto is_earlier = [&](int node) -> bool { return visited[node]; };
    for (int number = 0; number < tour_.size(); ++number) {
      const int node = order[number];
      const int next = order[(number + 1) % tour_.size()];
      if (!allowed_.allows(node, number) || !tour_.moves().can_move(node, next, is_earlier)) {
        return false;
      }
      visited[node] = true;
    }
    return true;
  }

  const TourProblem& tour_;
  AllowedNumbers allowed_;
  Which which_;
  Shard shard_;
  Meter& meter_;
};

}  // namespace

Tally count_by_method(const TourProblem& tour, Which which, const CountOptions& options,
                      Meter& meter) {
  Counter counter(tour, which, options.shard, meter);
  if (options.method == CountMethod::automatic) return counter.automatically();
  if (options.method == CountMethod::enumerate) return counter.by_enumeration();
  if (options.method == CountMethod::frontier) return counter.by_frontier();
  if (tour.size() <= most_subset_cells) return counter.by_subsets(meter.limits().memory);
  throw Error(fmt::format("the subsets method takes up to {} open cells, not {}", most_subset_cells,
                          tour.size()));
}

}  // namespace leaper
