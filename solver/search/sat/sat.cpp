#include "search/sat/sat.hpp"

#include "search/sat/formula.hpp"

namespace leaper {
namespace {

Order read_order(const SatSolver& solver, const sat::Placements& placements, int size) {
  Order order(size);
  for (int node = 0; node < size; ++node) {
    for (const int number : placements.numbers(node)) {
      if (solver.is_true(placements.holds(node, number))) order[number] = node;
    }
  }
  return order;
}

}  // namespace

bool SatSearch::encode() {
  try {
    placements_.emplace(problem_, sat::Placements::Pruning::assumed, meter_);
    sat::Cnf cnf(placements_->count(), meter_,
                 [&](std::span<const int> clause) { solver_.add(clause); });
    sat::encode(problem_, *placements_, cnf);
    return true;
  } catch (const Stopped&) {
    return false;
  }
}

Engine::State SatSearch::run(std::uint64_t work) {
  if (!placements_ && !encode()) return State::paused;
  // A pause loses CaDiCaL its place, so each turn is at least as long as all before it.
  for (const std::uint64_t stop_at = meter_.spent() + (spent_ += std::max(work, spent_));;) {
    const SatSolver::Answer answer = solver_.solve(stop_at);
    if (answer == SatSolver::Answer::unsatisfiable) return State::exhausted;
    if (answer == SatSolver::Answer::unknown) return State::paused;
    const Order order = read_order(solver_, *placements_, problem_.size());
    if (!on_order_(order)) return State::satisfied;
    solver_.add(placements_->differs_from(order));
  }
}

}  // namespace leaper
