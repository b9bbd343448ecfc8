// The methods, cheapest first. Warnsdorff's order settles most small boards. Joining the cycles of
// a 2-factor finds nearly every other tour, but proves nothing. Counting neighbours proves most of
// the rest impossible. What is left goes by turns to the exact search and to more joining, each
// turn twice as long as the last, so that the answer costs a small multiple of the better method's
// time.

#include "tour/search_tour.hpp"

#include "graph/cycle_graph.hpp"
#include "graph/refutation.hpp"
#include "rules/default_piece.hpp"
#include "search/search.hpp"
#include "tour/cycle_formula.hpp"
#include "tour/joining.hpp"
#include "tour/tour_problem.hpp"
#include "tour/warnsdorff.hpp"

namespace leaper {
namespace {

// Backtracking that has not recovered after this many dead ends seldom does.
constexpr int dead_ends_to_try = 200;
// The first turn of joining allows for some hundreds of exchanges without a gain.
constexpr std::uint64_t first_turn_per_node = 30;

PathResult none(std::string reason) {
  return {Outcome::none, {}, std::move(reason)};
}

PathResult none_by_search() {
  return none("a complete search found none");
}

class CycleSearch {
 public:
  CycleSearch(const TourProblem& tour, Meter& meter)
      : tour_(tour), meter_(meter), model_(tour.problem), choices_(model_.graph()) {}

  PathResult run() {
    if (Refutation why = refute_by_forced_edges(choices_, model_.required())) return none(*why);
    const Outcome outcome =
        backtrack_by_warnsdorff(choices_, model_.origin(), dead_ends_to_try, meter_);
    if (outcome == Outcome::found) return found(choices_.uses());
    if (outcome == Outcome::none) return none_by_search();
    if (meter_.exhausted()) return {};

    if (TwoFactor factor(model_.graph(), choices_.uses()); join(factor, first_turn())) {
      return found(factor.as_uses());
    }
    if (Refutation why = refute_by_shortage(choices_, meter_)) return none(*why);
    if (!tour_.moves().two_way()) {
      // Some shortages show only when directions are set aside.
      if (Refutation why = refute_by_matching(tour_.problem, meter_)) return none(*why);
    }
    return meter_.exhausted() ? PathResult() : take_turns();
  }

 private:
  std::uint64_t first_turn() const { return first_turn_per_node * model_.graph().size(); }

  bool join(TwoFactor& factor, std::uint64_t patience) {
    return factor.fill(meter_) && join_all_cycles(factor, patience, random_, meter_);
  }

  PathResult take_turns() {
    TwoFactor factor(model_.graph(), choices_.uses());
    CycleFormula formula(choices_, meter_);
    for (std::uint64_t turn = first_turn(); !meter_.exhausted(); turn *= 2) {
      const Outcome outcome = formula.run(factor, turn);
      if (outcome == Outcome::none) return none_by_search();
      if (outcome == Outcome::found || join(factor, turn)) return found(factor.as_uses());
    }
    return {};
  }

  PathResult found(const std::vector<Use>& uses) const {
    const Order order = model_.tour_of(trace_cycle(model_.graph(), uses));
    return {Outcome::found, tour_.moves().cells(order)};
  }

  const TourProblem& tour_;
  Meter& meter_;
  const CycleGraph model_;
  EdgeChoices choices_;
  Random random_{1};
};

PathResult search_numbered(const TourProblem& tour, Meter& meter) {
  if (Refutation why = refute_by_matching(tour.problem, meter)) return none(*why);
  PathResult result;
  const Ending ending = find_solutions(tour.problem, meter, [&](const Order& order) {
    result = {Outcome::found, tour.moves().cells(order)};
    return false;
  });
  return ending == Ending::exhausted ? none_by_search() : result;
}

}  // namespace

PathResult search_tour(const Puzzle& puzzle, Meter& meter) {
  try {
    const TourProblem tour(puzzle, travelling_piece(puzzle), &meter);
    if (auto reason = refute_by_shape(tour.problem)) return none(std::move(*reason));
    if (!meter.spend(tour.size())) return {};
    return CycleGraph::suits(tour.problem) ? CycleSearch(tour, meter).run()
                                           : search_numbered(tour, meter);
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace leaper
