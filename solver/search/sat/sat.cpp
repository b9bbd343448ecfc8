#include "search/sat/sat.hpp"

#include <optional>

#include "search/sat/formula.hpp"
#include "support/sat_solver.hpp"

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

Ending find_by_sat(const Problem& problem, Meter& meter, const OnOrder& on_order) {
  SatSolver solver(meter);
  std::optional<sat::Placements> placements;
  try {
    placements.emplace(problem, sat::Placements::Pruning::assumed, meter);
    sat::Cnf cnf(placements->count(), meter,
                 [&](std::span<const int> clause) { solver.add(clause); });
    sat::encode(problem, *placements, cnf);
  } catch (const Stopped&) {
    return Ending::cut_short;
  }
  for (;;) {
    const SatSolver::Answer answer = solver.solve();
    if (answer == SatSolver::Answer::unsatisfiable) return Ending::exhausted;
    if (answer == SatSolver::Answer::unknown) return Ending::cut_short;
    const Order order = read_order(solver, *placements, problem.size());
    if (!on_order(order)) return Ending::satisfied;
    solver.add(placements->differs_from(order));
  }
}

}  // namespace leaper
