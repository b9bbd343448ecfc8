// The methods, cheapest first. Warnsdorff's order settles most small boards. Joining the cycles of
// a cover finds nearly every other tour, but proves nothing. Counting neighbours proves most of the
// rest impossible. What is left goes by turns to the exact search and to more joining, each turn
// twice as long as the last, so that the answer costs a small multiple of the better method's time.

#include "tour/search_tour.hpp"

#include "rules/default_piece.hpp"
#include "search/search.hpp"
#include "tour/joining.hpp"
#include "tour/loop_formula.hpp"
#include "tour/loop_model.hpp"
#include "tour/obstacles.hpp"
#include "tour/supply.hpp"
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

PathResult none_by_forced_moves() {
  return none("the moves that are forced leave a cell out, or end the tour too soon");
}

PathResult none_by_search() {
  return none("a complete search found none");
}

std::optional<PathResult> none_by_shortage(Choices& choices, Meter& meter) {
  const Shortage shortage = find_shortage(choices, meter);
  if (shortage == Shortage::unproved) return std::nullopt;
  return none(shortage == Shortage::neighbours
                  ? "some cells have too few neighbours between them to be entered and left"
                  : "the moves that a tour could afford leave the board in separate parts");
}

/// The proofs that see more when directions and inner clues are set aside.
std::optional<PathResult> none_when_relaxed(const TourProblem& itinerary, Meter& meter) {
  const LoopModel model(itinerary, LoopModel::Moves::relaxed);
  Choices choices(model.graph());
  if (!choices.start(model.required())) return none_by_forced_moves();
  return none_by_shortage(choices, meter);
}

class LoopSearch {
 public:
  LoopSearch(const TourProblem& itinerary, Meter& meter)
      : itinerary_(itinerary), meter_(meter), model_(itinerary), choices_(model_.graph()) {}

  PathResult run() {
    if (!choices_.start(model_.required())) return none_by_forced_moves();
    const Outcome outcome =
        backtrack_by_warnsdorff(choices_, model_.origin(), dead_ends_to_try, meter_);
    if (outcome == Outcome::found) return found(choices_.uses());
    if (outcome == Outcome::none) return none_by_search();
    if (meter_.exhausted()) return {};

    if (Cover cover(model_.graph(), choices_.uses()); join(cover, first_turn())) {
      return found(cover.as_uses());
    }
    if (auto proof = none_by_shortage(choices_, meter_)) return *proof;
    if (!itinerary_.moves().two_way()) {
      if (auto proof = none_when_relaxed(itinerary_, meter_)) return *proof;
    }
    return meter_.exhausted() ? PathResult() : take_turns();
  }

 private:
  std::uint64_t first_turn() const { return first_turn_per_node * model_.graph().size(); }

  bool join(Cover& cover, std::uint64_t patience) {
    return cover.fill(meter_) && join_all_cycles(cover, patience, random_, meter_);
  }

  PathResult take_turns() {
    Cover cover(model_.graph(), choices_.uses());
    LoopFormula formula(choices_, meter_);
    for (std::uint64_t turn = first_turn(); !meter_.exhausted(); turn *= 2) {
      const Outcome outcome = formula.run(cover, turn);
      if (outcome == Outcome::none) return none_by_search();
      if (outcome == Outcome::found || join(cover, turn)) return found(cover.as_uses());
    }
    return {};
  }

  PathResult found(const std::vector<Use>& uses) const {
    const Order order = model_.tour_of(trace_loop(model_.graph(), uses));
    return {Outcome::found, itinerary_.moves().cells(order)};
  }

  const TourProblem& itinerary_;
  Meter& meter_;
  const LoopModel model_;
  Choices choices_;
  Random random_{1};
};

PathResult search_numbered(const TourProblem& itinerary, Meter& meter) {
  if (auto proof = none_when_relaxed(itinerary, meter)) return *proof;
  PathResult result;
  const Ending ending = find_solutions(itinerary.problem, meter, [&](const Order& order) {
    result = {Outcome::found, itinerary.moves().cells(order)};
    return false;
  });
  return ending == Ending::exhausted ? none_by_search() : result;
}

}  // namespace

PathResult search_tour(const Puzzle& puzzle, Meter& meter) {
  try {
    const TourProblem itinerary(puzzle, travelling_piece(puzzle), &meter);
    if (auto reason = simple_obstacle(itinerary)) return none(std::move(*reason));
    if (!meter.spend(itinerary.size())) return {};
    return LoopModel::suits(itinerary) ? LoopSearch(itinerary, meter).run()
                                       : search_numbered(itinerary, meter);
  } catch (const Stopped&) {
    return {};
  }
}

}  // namespace leaper
