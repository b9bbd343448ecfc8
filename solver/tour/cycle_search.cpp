// The methods, cheapest first. Warnsdorff's order settles most small boards. Joining the cycles of
// a 2-factor finds nearly every other tour, but proves nothing. Counting neighbours proves most of
// the rest impossible. What is left goes by turns to CaDiCaL and to more joining, each turn twice
// as long as the last, so that the answer costs a small multiple of the better method's time.

#include "tour/cycle_search.hpp"

#include "leaper/error.hpp"

#include "graph/refutation.hpp"
#include "tour/joining.hpp"
#include "tour/warnsdorff.hpp"

namespace leaper {
namespace {

// Backtracking that has not recovered after this many dead ends seldom does.
constexpr int dead_ends_to_try = 200;
// The first turn of joining allows for some hundreds of exchanges without a gain.
constexpr std::uint64_t first_patience_per_node = 30;
constexpr int nodes_per_exchange = 2;
constexpr int shuffles_for_a_seed = 6;

}  // namespace

CycleSearch::CycleSearch(const Problem& problem, Meter& meter, OnOrder on_order, Seed seed)
    : problem_(problem),
      meter_(meter),
      on_order_(std::move(on_order)),
      cycles_(problem),
      choices_(cycles_.graph()),
      patience_(first_patience_per_node * cycles_.graph().size()),
      shuffles_left_(seed ? shuffles_for_a_seed : 0),
      random_(seed.value_or(1)) {}

Engine::State CycleSearch::run(std::uint64_t work) {
  State state = State::paused;
  for (const Turn turn(meter_, work); state == State::paused && !turn.is_over();) {
    state = (this->*next_step_)();
  }
  return state;
}

Engine::State CycleSearch::walk() {
  if (!meter_.spend(problem_.size())) return State::paused;
  if (Refutation why = refute_by_forced_edges(choices_, cycles_.required())) return none(*why);
  const std::size_t forced = choices_.mark();
  const Outcome outcome =
      backtrack_by_warnsdorff(choices_, cycles_.origin(), dead_ends_to_try, meter_);
  if (outcome == Outcome::none) return none("");
  next_step_ = &CycleSearch::join;
  if (outcome == Outcome::unknown) return State::paused;
  const State state = found(choices_.uses());
  if (state == State::paused) choices_.undo(forced);
  return state;
}

Engine::State CycleSearch::join() {
  factor_.emplace(cycles_.graph(), choices_.uses());
  next_step_ = &CycleSearch::count_neighbours;
  return joins(patience_) ? found(factor_->as_uses()) : State::paused;
}

Engine::State CycleSearch::count_neighbours() {
  if (Refutation why = refute_by_shortage(choices_, meter_)) return none(*why);
  if (!problem_.graph->two_way()) {
    // Some shortages show only when directions are set aside.
    if (Refutation why = refute_by_matching(problem_, meter_)) return none(*why);
  }
  factor_.emplace(cycles_.graph(), choices_.uses());
  next_step_ = &CycleSearch::solve_and_join;
  try {
    formula_.emplace(choices_, meter_);
  } catch (const Error&) {  // The site has no CaDiCaL, and joining goes on alone.
    formula_.reset();
  }
  return State::paused;
}

Engine::State CycleSearch::solve_and_join() {
  const Outcome outcome = formula_ ? formula_->run(*factor_, patience_) : Outcome::unknown;
  if (outcome == Outcome::none) return none("");
  if (outcome == Outcome::found || joins(patience_)) return found(factor_->as_uses());
  patience_ *= 2;
  return meter_.spend() && !formula_ && !factor_->fill(meter_) ? State::retired : State::paused;
}

// Breaks the tour into cycles by a few random exchanges, and joins them again.
Engine::State CycleSearch::vary() {
  const Graph& graph = cycles_.graph();
  if (!factor_) factor_.emplace(graph, choices_.uses());
  TwoFactor::Exchange to_tour;
  std::vector<int> spare;
  for (int edge = 0; edge < graph.edge_count(); ++edge) {
    const bool is_taken = tour_[edge] == Use::taken;
    if (factor_->has(edge) != is_taken) to_tour.push_back(edge);
    if (!is_taken && choices_.uses()[edge] == Use::open) spare.push_back(edge);
  }
  const bool owes_tour = shuffles_left_ > 0;
  shuffles_left_ = spare.empty() ? 0 : std::max(shuffles_left_ - 1, 0);
  if (spare.empty()) return owes_tour ? give() : State::retired;
  factor_->flip(to_tour);
  meter_.spend(graph.size());
  for (int left = random_.between(1, 1 + graph.size() / nodes_per_exchange); left > 0; --left) {
    const int edge = random_.pick(spare);
    if (factor_->is_spare(edge)) factor_->flip(factor_->exchange_adding(edge, meter_));
  }
  if (joins(first_patience_per_node * graph.size())) return found(factor_->as_uses());
  return owes_tour && !meter_.exhausted() ? give() : State::paused;
}

bool CycleSearch::joins(std::uint64_t patience) {
  return factor_->fill(meter_) && join_all_cycles(*factor_, patience, random_, meter_);
}

Engine::State CycleSearch::found(std::vector<Use> tour) {
  tour_ = std::move(tour);
  next_step_ = &CycleSearch::vary;
  return give();
}

Engine::State CycleSearch::give() {
  if (shuffles_left_ > 0) return State::paused;
  const bool wants_more = on_order_(cycles_.tour_of(trace_cycle(cycles_.graph(), tour_)));
  return wants_more ? State::paused : State::satisfied;
}

Engine::State CycleSearch::none(std::string reason) {
  reason_ = std::move(reason);
  return State::exhausted;
}

}  // namespace leaper
